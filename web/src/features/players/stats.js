// The score as the original shows it, "Current Stats", and the way to restart it.

import { DRAW, O, X } from '../../engine/rules.js';
import { otherMark } from '../../games/marks.js';
import { matchScore } from '../../model/changes.js';
import { playerName } from '../../model/labels.js';
import { confirm } from '../../ui/dialogs.js';
import { byId, create, dialogById, fill, markPicture, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { restart } from './actions.js';

/**
 * @import { MatchRound } from '../../model/match.js'
 * @import { Round } from '../../model/round.js'
 * @import { Act, Draw, State } from '../feature.js'
 */

/** @param {State} state @param {MatchRound} round */
function restartQuestion(state, round) {
  const [x, o] = [X, O].map((mark) => playerName(round, mark));
  const [xWins, oWins, draws] = matchScore(state, round);
  return say('restartQuestion', { x, o, xWins, oWins, draws });
}

/** @param {Round} round @param {number[]} score */
function drawScore(round, score) {
  /** @param {number} result */
  const count = (result) => score[result - 1];
  for (const result of [X, O, DRAW]) fill(byId(`score${result}`), `${count(result)}`);
  for (const mark of [X, O]) {
    const classes = count(mark) > count(otherMark(mark)) ? 'star leading' : 'star';
    const star = create('span', { class: classes, role: 'img', 'aria-label': say('leader') }, '★');
    fill(
      byId(`player${mark}`),
      create(
        'span',
        { class: 'player' },
        markPicture(mark, 'flat'),
        ...playerName(round, mark),
        star,
      ),
    );
  }
}

/** @param {Act} act @returns {Draw} */
export function mountStats(act) {
  /** @type {State} */
  let latest;
  /** @type {MatchRound | undefined} Whose players' score the open question is about. */
  let questioned;
  const restartButtons = document.querySelectorAll('.restart');

  function askToRestart() {
    const { round } = latest.match;
    dialogById('menu').close();
    if (!matchScore(latest).some(Boolean)) return act(() => ({ notice: () => say('noScore') }));
    questioned = round;
    confirm(restartQuestion(latest, round), say('restartYes'), () => act(restart, round));
  }
  for (const button of restartButtons) button.addEventListener('click', askToRestart);
  dialogById('confirm').addEventListener('close', () => {
    questioned = undefined;
  });

  return (state, { round, score }) => {
    latest = state;
    if (questioned) fill(byId('confirm-title'), restartQuestion(state, questioned));
    const isMatch = score && !state.outside;
    for (const button of restartButtons) button.toggleAttribute('hidden', !isMatch);
    show({ stats: score });
    if (score) drawScore(round, score);
  };
}
