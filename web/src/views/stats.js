// The score: "Current Stats" where there is room, and a strip where there is not.
import { DRAW, O, X } from '../engine/engine.js';
import { say } from '../languages/words.js';
import { placeOf } from '../model/match.js';
import { otherMark } from '../model/round.js';
import { confirm } from './dialogs.js';
import { byId, create, dialogById, fill, markPicture, setClasses } from './dom.js';
import { MARK_LETTERS, playerName } from './labels.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Scene } from '../model/scene.js'
 */

const SHORT_NAMES = 14; // letters in the two together, beyond which the strip's text is smaller

/** @param {Actions} actions */
export function createStats(actions) {
  /** @type {Scene} */
  let scene;
  for (const button of document.querySelectorAll('.restart')) {
    button.addEventListener('click', () => {
      dialogById('menu').close();
      if (scene.score.some(Boolean))
        confirm(say('restartQuestion'), say('restartYes'), actions.restart);
      else actions.restart();
    });
  }

  /** @param {Scene} next */
  return (next) => {
    scene = next;
    const { match, score } = scene;
    /** @param {number} result */
    const count = (result) => score[placeOf(match, result)];
    const names = [X, O].map((mark) => playerName(match.round, mark));
    for (const result of [X, O, DRAW]) fill(byId(`score${result}`), `${count(result)}`);
    for (const mark of [X, O]) {
      const look = count(mark) > count(otherMark(mark)) ? 'star leading' : 'star';
      const star = create('span', { class: look, role: 'img', 'aria-label': say('leader') }, '★');
      const name = create(
        'bdi',
        { class: names[mark - 1] === MARK_LETTERS[mark] ? 'unnamed' : '' },
        names[mark - 1],
      );
      fill(
        byId(`player${mark}`),
        create('span', { class: 'player' }, markPicture(mark, 'flat'), name, star),
      );
    }
    setClasses(byId('stats'), { 'long-names': names.join('').length > SHORT_NAMES });
  };
}
