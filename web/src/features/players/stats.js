// The score: "Current Stats" where there is room, and a strip where there is not.
import { DRAW, O, X } from '../../engine/engine.js';
import { MARK_LETTERS, playerName } from '../../game/labels.js';
import { scoreOf } from '../../game/match.js';
import { otherMark } from '../../game/round.js';
import { confirm } from '../../ui/dialogs.js';
import { byId, create, dialogById, fill, markPicture, setClasses, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';

/**
 * @import { Actions } from '../../shell/actions.js'
 * @import { Opponent } from '../../game/round.js'
 * @import { Scene } from '../../shell/scene.js'
 */

const SHORT_NAMES = 14; // letters in the two together, beyond which the strip's text is smaller

/** @param {Scene} scene @param {Opponent} opponent */
function restartQuestion({ match, result }, opponent) {
  const [x, o] = [X, O].map((mark) => playerName({ ...match.round, opponent }, mark));
  const [xWins, oWins, draws] = scoreOf(match, result, opponent);
  return say('restartQuestion', { x, o, xWins, oWins, draws });
}

/** @param {Actions} actions */
export function createStats(actions) {
  /** @type {Scene} */
  let scene;
  /** @type {Opponent | undefined} Whose score the open question is about. */
  let questioned;
  const restartButtons = document.querySelectorAll('.restart');

  function askToRestart() {
    const { opponent } = scene.match.round;
    dialogById('menu').close();
    if (!scoreOf(scene.match, scene.result).some(Boolean)) return actions.tell('noScore');
    questioned = opponent;
    confirm(restartQuestion(scene, opponent), say('restartYes'), () => actions.restart(opponent));
  }
  for (const button of restartButtons) button.addEventListener('click', askToRestart);
  dialogById('confirm').addEventListener('close', () => {
    questioned = undefined;
  });

  /** @param {Scene} next */
  return (next) => {
    scene = next;
    const { round, score, mode } = scene;
    if (questioned) fill(byId('confirm-title'), restartQuestion(scene, questioned));
    for (const button of restartButtons) button.toggleAttribute('hidden', mode.kind !== 'match');
    show({ stats: score });
    if (!score) return;

    /** @param {number} result */
    const count = (result) => score[result - 1];
    const names = [X, O].map((mark) => playerName(round, mark));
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
