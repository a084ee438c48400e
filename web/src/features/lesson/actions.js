// The lesson works on a copy of the position, played by hand on both sides.
import { after, X } from '../../engine/engine.js';
import { inPlay, isLive } from '../../model/outside.js';
import { roundOf, undo } from '../../model/round.js';

/**
 * @import { Game, Refusal } from '../../engine/engine.js'
 * @import { Round } from '../../model/round.js'
 * @import { Change, Now } from '../feature.js'
 * @import { Own } from './index.js'
 * @typedef {typeof CHAPTERS[number]} Chapter
 *
 * @typedef {object} Lesson
 * @property {Round} round
 * @property {Chapter} chapter
 * @property {Refusal} [refusal]  What the engine said to the last tap; blank if it took the move.
 * @property {number} [checked]  How far the check has been walked.
 * @property {number} [step]  How far minimax has been; Infinity is its choice.
 * @property {number[]} [path]  The moves that are opened in the finished tree.
 * @property {boolean} [isPruned]
 * @property {{ round: Round, at: number }} [replaced]  By another position, which had `at` moves.
 * @property {Round} [questioned]  A round that ends with a move of the computer's, to be explained.
 */

export const CHAPTERS = /** @type {const} */ (['state', 'move', 'check', 'draw', 'thinking']);

const SMALL_BOARD = { rows: 3, columns: 3, run: 3, first: X };
/** c2 fills the board, and wins. */
export const BEFORE_NINTH_MOVE = { ...SMALL_BOARD, moves: [0, 1, 4, 2, 5, 3, 7, 6] };
/** Of X's three moves, one draws, one loses and one wins, and alpha-beta has something to skip. */
export const LATE_POSITION = { ...SMALL_BOARD, moves: [0, 1, 3, 5, 7, 8] };

/**
 * The position in play, but never a puzzle's or a live game's, which the lesson would give away.
 * The lesson is about the classic game.
 * @param {Now} now
 */
export function ownPosition(now) {
  const played = inPlay(now);
  const { round } = isLive(now.engine, played) ? now.match : played;
  return roundOf(round.variant ? { ...SMALL_BOARD, moves: [] } : round);
}

/** @param {Now<Own>} now @param {Partial<Lesson>} changes @returns {Change<Own>} */
export const study = ({ lesson }, changes) => ({
  lesson: { ...lesson, ...changes },
  notice: undefined,
});

/**
 * The same chapter on another position, with no walk begun.
 * @param {Now<Own>} now
 * @param {Game & { undone?: number[] }} game
 * @param {Partial<Lesson>} [more]
 * @returns {Change<Own>}
 */
export function studyPosition({ lesson: { chapter, isPruned, replaced } }, game, more) {
  const round = { ...roundOf(game), undone: game.undone ?? [] };
  return { lesson: { round, chapter, isPruned, replaced, ...more }, notice: undefined };
}

/** Undo brings the learner's position back. @param {Now<Own>} now @param {Game} game */
export function replacePosition(now, game) {
  const { round, replaced } = now.lesson;
  const own = replaced?.at === round.moves.length ? replaced.round : round;
  return studyPosition(now, game, { replaced: { round: own, at: game.moves.length } });
}

/** What Undo would do. @param {Now<Own>} now */
export function undoing(now) {
  const { round, replaced } = now.lesson;
  if (replaced && round.moves.length <= replaced.at)
    return () => studyPosition(now, replaced.round, { replaced: undefined });
  const earlier = undo(now.engine, round);
  return earlier && (() => studyPosition(now, earlier));
}

/**
 * Any tap goes to the engine, which may refuse it.
 * @param {Now<Own>} now
 * @param {number} cell
 */
export function tap(now, cell) {
  const game = after(now.lesson.round, cell);
  const { refusal } = now.engine.replay(game);
  return refusal ? study(now, { refusal }) : studyPosition(now, game, { refusal });
}
