// The "Current Stats" table.
import { DRAW, O, X } from '../engine/engine.js';
import { say } from '../languages/words.js';
import { placeOf } from '../model/match.js';
import { otherMark } from '../model/round.js';
import { confirmRestart } from './dialogs.js';
import { byId, create, fill, markPicture, playerName } from './dom.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Scene } from '../model/scene.js'
 */

/** @param {Actions} actions */
export function createStats(actions) {
  /** @param {Scene} scene */
  return ({ match, score }) => {
    /** @param {number} result */
    const count = (result) => score[placeOf(match, result)];
    for (const result of [X, O, DRAW]) fill(byId(`score${result}`), `${count(result)}`);
    for (const mark of [X, O]) {
      const star = create('span', { class: 'star', role: 'img', 'aria-label': say('leader') }, '★');
      const name = create('bdi', {}, playerName(match.round, mark));
      fill(
        byId(`player${mark}`),
        markPicture(mark, 'flat'),
        name,
        count(mark) > count(otherMark(mark)) ? star : '',
      );
    }
    byId('restart').onclick = () =>
      score.some(Boolean) ? confirmRestart(actions.restart) : actions.restart();
  };
}
