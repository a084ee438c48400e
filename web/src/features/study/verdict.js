// What the review says of one step of the game, and the win that it can show from there.

import { DRAW, keyOfGame } from '../../engine/rules.js';
import { stepTo } from '../../model/round.js';

/**
 * @import { Queue } from '../../engine/answers.js'
 * @import { Proven, WinLength, WinningLine } from '../../engine/engine.js'
 * @import { Position } from '../../engine/rules.js'
 * @import { Round } from '../../model/round.js'
 * @import { Studying } from './index.js'
 * @import { Mistake, Review } from './review.js'
 *
 * @typedef {object} Verdict
 * @property {Review} review  As far as it has got.
 * @property {Mistake} [mistake]  If the last move on the board was one.
 * @property {'told' | 'asked' | 'undecided'} better  A missed win that makes a good puzzle is asked
 *   for. Until that is known nothing is said, so that no question turns into its own answer.
 * @property {boolean} isAsking  Only on the verdict's tab, since the best lines may hold the answer.
 * @property {WinLength} [length]  Of the win that can be forced from here.
 * @property {WinningLine} [win]  That win, played out, once the player has asked for it.
 * @property {number} [winStep]  The step from which there is a win to show.
 */

/**
 * Where to show a win from: before the move that missed it, here, or where a won game was decided.
 * @param {Review} review
 * @param {Round} round
 * @param {Position} position
 * @param {Mistake | undefined} mistake
 */
function winStepFor({ results }, { moves: { length: step }, opening = 0 }, { turn }, mistake) {
  if (mistake?.better?.value === 'win') return step - 1;
  const winner = results[step] === DRAW ? 0 : results[step];
  if (!winner) return;
  return turn ? step : Math.max(results.findLastIndex((result) => result !== winner) + 1, opening);
}

/**
 * The shortest win, if that can be found, or else the one in the review's proof.
 * @param {Round} round
 * @param {Proven} proven
 * @param {Studying['showsWin']} showsWin
 * @param {Queue} queue
 * @returns {Pick<Verdict, 'length' | 'win'>}
 */
function forcedWinIn(round, { result, moves, opening }, showsWin, queue) {
  const ask = showsWin ? queue.askFirst : queue.ask;
  const counted = ask('winLength', round, result);
  if (!counted) return {};
  const win = showsWin
    ? ask('winningLine', round, result, counted.moves ? [] : opening)
    : undefined;
  // Searching again may come upon a longer win than the first time.
  const longest = Math.max(moves, Math.ceil((win?.cells.length ?? 0) / 2));
  return { win, length: counted.moves ? counted : { moves: longest, isExact: false } };
}

/**
 * @param {Review} review
 * @param {Round} round  The game, at the step on show.
 * @param {Position} position
 * @param {Studying} studying
 * @param {Queue} queue
 * @returns {Verdict}
 */
export function verdictOn(review, round, position, { showsWin, tab }, queue) {
  const step = round.moves.length;
  const mistake = review.mistakes.find((each) => each.step === step - 1);
  const isMissedWin = mistake?.better?.value === 'win';
  const task = isMissedWin ? queue.askFirst('examine', stepTo(round, step - 1)) : { moves: 0 };
  const better = !task ? 'undecided' : task.moves ? 'asked' : 'told';
  const hasWinner = position.turn && review.results[step] && review.results[step] !== DRAW;
  return {
    review,
    mistake,
    better,
    isAsking: better === 'asked' && tab === 'verdict',
    winStep: winStepFor(review, round, position, mistake),
    ...(hasWinner && forcedWinIn(round, review.proofs[keyOfGame(round)], showsWin, queue)),
  };
}
