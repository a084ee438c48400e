// What a review shows of one step of the game, and where it can lead from there.

import { DRAW, keyOfGame } from '../../engine/rules.js';
import { otherMark } from '../../games/marks.js';
import {
  analysisAddress,
  gameAddress,
  puzzleAddress,
  reviewAddress,
  trialAddress,
} from '../../model/addresses.js';
import { isPlain } from '../../model/labels.js';
import { playerIn, roundApart } from '../../model/outside.js';
import { isComputer, play, stepTo, undo } from '../../model/round.js';
import { phrase } from '../../ui/words.js';
import { ghostsOf, numberedIn, positionOf, stepTools, tool, winByMoves } from '../parts.js';
import { reviewOf } from '../study/review.js';

/**
 * @import { Queue } from '../../engine/answers.js'
 * @import { Engine, Proven, WinLength, WinningLine } from '../../engine/engine.js'
 * @import { Position } from '../../engine/rules.js'
 * @import { Address } from '../../model/addresses.js'
 * @import { Origin } from '../../model/outside.js'
 * @import { Round } from '../../model/round.js'
 * @import { Button, Change, State, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Mistake, Review } from '../study/review.js'
 *
 * @typedef {object} Details
 * @property {Review} review  As far as it has got.
 * @property {number} player  The reviewer's mark, or 0 if they had both or neither.
 * @property {Mistake} [mistake]  If the last move on the board was one.
 * @property {WinLength} [length]  Of the win that can be forced from here.
 * @property {WinningLine} [line]  That win, played out.
 * @property {boolean} showsWin
 * @property {boolean} hidesBetter
 * @property {() => Change<Own>} [toggleWin]  If there is a win to show.
 * @property {() => Address} tryAgain
 * @property {() => Address} [asPuzzle]  If the move let a win slip.
 */

/**
 * @param {State<Own>} state
 * @param {number} step
 * @param {boolean} [showsWin]
 * @returns {Change<Own>}
 */
export const showStep = ({ reviewing }, step, showsWin) => ({
  reviewing: { ...reviewing, step, showsWin },
  notice: undefined,
});

/**
 * The player gets the move: before their own mistake, or after the computer's.
 * @param {Engine} engine
 * @param {Round} round
 * @param {Position} position
 * @param {Mistake | undefined} mistake
 */
function retryPoint(engine, round, { turn, result }, mistake) {
  const isTheirs = mistake && !isComputer(round, mistake.mover);
  const mustGoBack = isTheirs || result || isComputer(round, turn);
  return (mustGoBack && undo(engine, round)) || round;
}

/**
 * If the game had no computer in it, Expert takes the side that is not to move.
 * @param {Engine} engine
 * @param {Round} round
 * @returns {Round}
 */
function againstComputer(engine, round) {
  if (round.opponent !== 'friend') return round;
  const side = engine.replay(round).turn;
  const names = round.names.map((name, index) => (index + 1 === side ? name : ''));
  return { ...round, opponent: 'expert', side, names };
}

/**
 * Where to show a win from: here, before the move that missed it, or where a won game was decided.
 * @param {Review} review
 * @param {number} step
 * @param {Position} position
 * @param {Mistake | undefined} mistake
 */
function winStepFor({ results }, step, { turn }, mistake) {
  const winner = results[step] === DRAW ? 0 : results[step];
  if (mistake?.better?.value === 'win' && winner !== otherMark(mistake.mover)) return step - 1;
  if (!winner) return;
  return turn ? step : results.findLastIndex((result) => result !== winner) + 1;
}

/**
 * The shortest win, if that can be found, or else the one in the review's proof.
 * @param {Round} round
 * @param {Proven} proven
 * @param {boolean} showsWin
 * @param {Queue} queue
 * @returns {Pick<Details, 'length' | 'line'>}
 */
function forcedWinIn(round, { result, moves, opening }, showsWin, queue) {
  const ask = showsWin ? queue.askFirst : queue.ask;
  const counted = ask('winLength', round, result);
  if (!counted) return {};
  const line = showsWin
    ? ask('winningLine', round, result, counted.moves ? [] : opening)
    : undefined;
  // Searching again may come upon a longer win than the first time.
  const longest = Math.max(moves, Math.ceil((line?.cells.length ?? 0) / 2));
  return { line, length: counted.moves ? counted : { moves: longest, isExact: false } };
}

/** @param {State<Own>} state @param {number} step */
const toAnalysis = ({ engine, reviewing }, step) =>
  analysisAddress(engine, stepTo(roundApart(reviewing.played), step));

/** @param {State<Own>} state @param {Round} round @returns {Button<Own>[]} */
function toolsOf(state, { moves, undone }) {
  return [
    ...stepTools(moves.length, moves.length + undone.length, (step) => showStep(state, step)),
    tool('analyse', 'analysis', 'analysis', () => ({ go: toAnalysis(state, moves.length) })),
  ];
}

/** @param {State<Own>} state @param {Queue} queue @returns {Scene<Own> & Details} */
export function reviewScene(state, queue) {
  const { ask } = queue;
  const { engine, reviewing } = state;
  const { played, showsWin = false } = reviewing;
  const player = playerIn(played);
  const review = reviewOf(played.round, engine.replay(played.round), player, ask);
  const verdictStep = review.decisive ? review.decisive.step + 1 : Infinity;
  const round = stepTo(played.round, reviewing.step ?? verdictStep);
  const step = round.moves.length;
  const position = positionOf(state, round);

  const mistake = review.mistakes.find((each) => each.step === step - 1);
  const before = stepTo(round, step - 1);
  const task = mistake?.better?.value === 'win' ? ask('examine', before) : { moves: 0 };
  const hidesBetter = task?.moves !== 0; // it would answer the puzzle on offer
  const winner = position.turn && review.results[step] !== DRAW ? review.results[step] : 0;
  const proven = review.proofs[keyOfGame(round)];
  const { length, line } = winner ? forcedWinIn(round, proven, showsWin, queue) : {};
  const ghosts = ghostsOf(engine, round, showsWin ? line?.cells : [], 'ghost');
  const better = ghosts || hidesBetter ? undefined : mistake?.better?.cell;
  const winStep = winStepFor(review, step, position, mistake);
  const here = () => reviewAddress(engine, played, step);
  /** @returns {Origin} */
  const origin = () => ({ address: here(), proofs: review.proofs });
  const lastMove = round.moves.at(-1);

  return {
    round,
    board: {
      position,
      legal: position.legal,
      lastMove,
      blamed: mistake && lastMove,
      picked: better,
      ghosts,
      lit: ghosts ? line?.winning : [],
      showsNames: !isPlain(position),
      numbered: numberedIn(round, position),
    },
    pressCell(cell) {
      const tried = cell === better && play(engine, againstComputer(engine, before), cell);
      if (tried) return { go: trialAddress(engine, tried, { origin: origin() }) };
      if (position.legal.includes(cell))
        return { go: { ...toAnalysis(state, step), memo: { cell } } };
    },
    status: {
      headline: phrase(step ? 'step' : 'start', { move: step, n: played.round.moves.length }),
      mark: position.movers.at(-1) ?? position.turn,
    },
    tools: toolsOf(state, round),
    caption: { text: phrase('review') },
    back: () => ({ go: gameAddress(engine, state.outside) }),
    layout: 'framed reviewing',
    proofs: review.proofs,
    reviewed: roundApart(played),

    ...{ review, player, mistake, length, line, showsWin, hidesBetter },
    toggleWin:
      winStep === undefined
        ? undefined
        : () =>
            winByMoves(state, stepTo(round, winStep), review.results[winStep]) ??
            showStep(state, winStep, !showsWin),
    tryAgain() {
      const retry = againstComputer(engine, retryPoint(engine, round, position, mistake));
      return trialAddress(engine, retry, { isCopy: true, origin: origin() });
    },
    asPuzzle: task?.moves ? () => puzzleAddress(engine, before, here()) : undefined,
  };
}
