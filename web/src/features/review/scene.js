// What a review shows of one step of the game, and where it can lead from there.
import { DRAW } from '../../engine/engine.js';
import { gameAddress, puzzleAddress, reviewAddress, trialAddress } from '../../game/addresses.js';
import { playerIn } from '../../game/outside.js';
import { isComputer, otherMark, play, stepTo, undo } from '../../game/round.js';
import { phrase } from '../../ui/words.js';
import { ghostsOf, homeTool, positionOf, REDO_KEYS, tool, UNDO_KEYS } from '../parts.js';
import { reviewOf } from './plan.js';

/**
 * @import { Queue } from '../../engine/answers.js'
 * @import { Engine, Position, WinningLine } from '../../engine/engine.js'
 * @import { Address } from '../../game/addresses.js'
 * @import { Round } from '../../game/round.js'
 * @import { Button, Change, Now, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Mistake } from './inquiry.js'
 * @import { Review } from './plan.js'
 *
 * @typedef {object} Details
 * @property {Review} review  As far as it has got.
 * @property {number} player  The reviewer's mark, or 0 if they had both or neither.
 * @property {Mistake} [mistake]  If the last move on the board was one.
 * @property {number} [distance]  The moves in which a win can be forced; 0 if that is not known.
 * @property {WinningLine} [line]  That win, played out.
 * @property {boolean} showsWin
 * @property {() => Change<Own>} [toggleWin]  If there is a win to show.
 * @property {() => Address} tryAgain
 * @property {() => Address} [asPuzzle]  If the move let a win slip.
 */

/** @param {Now<Own>} now @param {number} step @param {boolean} [showsWin] @returns {Change<Own>} */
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
function retryFrom(engine, round, { turn, result }, mistake) {
  const isTheirs = mistake && !isComputer(round, mistake.mover);
  const mustGoBack = isTheirs || result || isComputer(round, turn);
  return trialAddress(engine, (mustGoBack && undo(engine, round)) || round, true);
}

/** @param {Now<Own>} now @param {Round} round @returns {Button<Own>[]} */
function toolsOf(now, { moves, undone }) {
  const { engine, outside } = now;
  /** @param {number} count */
  const stepBy = (count) => () => showStep(now, moves.length + count);
  const earlier = tool('earlier', 'earlier', 'back', moves.length > 0 && stepBy(-1));
  const later = tool('later', 'later', 'forward', undone.length > 0 && stepBy(1));
  const end = tool('end-review', 'endReview', 'close', () => ({
    go: gameAddress(engine, outside),
  }));
  return [
    { ...earlier, keys: `ArrowLeft ${UNDO_KEYS}` },
    { ...later, keys: `ArrowRight ${REDO_KEYS}` },
    { ...(outside ? end : homeTool()), keys: 'Escape' },
    ...(outside ? [homeTool()] : []),
  ];
}

/** @param {Now<Own>} now @param {Queue} queue @returns {Scene<Own> & Details} */
export function reviewScene(now, { ask, askFirst }) {
  const { engine, reviewing } = now;
  const { played, showsWin = false } = reviewing;
  const player = playerIn(played);
  const review = reviewOf(played.round, engine.replay(played.round), player, ask);
  const verdictStep = review.decisive ? review.decisive.step + 1 : Infinity;
  const round = stepTo(played.round, reviewing.step ?? verdictStep);
  const step = round.moves.length;
  const position = positionOf(now, round);

  const mistake = review.mistakes.find((each) => each.step === step - 1);
  const before = stepTo(round, step - 1);
  const wasWon = mistake?.better?.value === 'win';
  const isPuzzle = wasWon && ask('examine', before)?.moves;
  const winner = position.turn && review.results[step] !== DRAW ? review.results[step] : 0;
  const distance = winner ? ask('distance', round, winner) : undefined;
  // After a mistake the line is worked out ahead of the asking. Once asked for, it comes first.
  const wantsLine = winner && (showsWin || mistake);
  const line = wantsLine ? (showsWin ? askFirst : ask)('winningLine', round, winner) : undefined;
  const ghosts = ghostsOf(engine, round, showsWin ? line?.cells : [], 'ghost');
  const better = ghosts ? undefined : mistake?.better?.cell;
  // A win that was missed starts before the move that missed it.
  const winStep = wasWon && winner !== otherMark(mistake.mover) ? step - 1 : step;
  const lastMove = round.moves.at(-1);

  return {
    round,
    board: {
      position,
      legal: [],
      lastMove,
      blamed: mistake && lastMove,
      picked: better,
      ghosts,
      lit: ghosts && line?.winning,
      numbered: position.isSmall ? [] : round.moves,
      showsNames: true,
    },
    pressCell(cell) {
      if (cell === better)
        return { go: trialAddress(engine, play(engine, before, cell) ?? before) };
    },
    status: {
      headline: phrase(step ? 'step' : 'start', { move: step, n: played.round.moves.length }),
      mark: position.movers.at(-1) ?? position.turn,
    },
    tools: toolsOf(now, round),
    layout: 'reviewing',

    ...{ review, player, mistake, distance, line, showsWin },
    toggleWin: winner || wasWon ? () => showStep(now, winStep, !showsWin) : undefined,
    tryAgain: () => retryFrom(engine, round, position, mistake),
    asPuzzle: isPuzzle
      ? () => puzzleAddress(engine, before, reviewAddress(engine, played, step))
      : undefined,
  };
}
