// The lesson works on a copy of the position, played by hand on both sides.

import { after, X } from '../../engine/rules.js';
import { kindOf } from '../../games/index.js';
import { inPlay, isLive } from '../../model/outside.js';
import { roundOf, undo } from '../../model/round.js';

/**
 * @import { Game, Refusal } from '../../engine/rules.js'
 * @import { Round } from '../../model/round.js'
 * @import { Change, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @typedef {typeof CHAPTERS[number]} Chapter
 *
 * @typedef {object} Lesson
 * @property {Round} round
 * @property {Chapter} chapter
 * @property {number} [page]  Of the chapter, from 0.
 * @property {'js' | 'c'} [shown]  The code on show, where there is room for only one.
 * @property {boolean} [isIdeaLit]  Whether the lit lines are those of the page's idea, and not of a tap.
 * @property {boolean} [isDrawEarly]  Whether the JavaScript calls a draw after eight moves.
 * @property {number} [tapped]  The cell of a tap that was refused.
 * @property {Refusal} [refusal]  What the engine said to the last tap; blank if it took the move.
 * @property {number} [checked]  How far the check has been walked.
 * @property {number} [step]  How far minimax has been; Infinity is its choice.
 * @property {number[]} [path]  The moves that are opened in the finished tree.
 * @property {boolean} [isPruned]
 * @property {{ round: Round, at: number }} [replaced]  By another position, which had `at` moves.
 * @property {Round} [questioned]  A round that ends with a move of the computer's, to be explained.
 */

export const CHAPTERS = /** @type {const} */ ([
  'state',
  'move',
  'check',
  'draw',
  'wasm',
  'thinking',
]);

const SMALL_BOARD = { rows: 3, columns: 3, run: 3, first: X };
/** c2 fills the board, and wins. */
export const BEFORE_NINTH_MOVE = { ...SMALL_BOARD, moves: [0, 1, 4, 2, 5, 3, 7, 6] };
/** Of X's three moves, one draws, one loses and one wins, and alpha-beta has something to skip. */
export const LATE_POSITION = { ...SMALL_BOARD, moves: [0, 1, 3, 5, 7, 8] };

/**
 * The position in play, but never a puzzle's or a live game's, which the lesson would give away.
 * The lesson is about the classic game.
 * @param {State} state
 */
export function ownPosition(state) {
  const played = inPlay(state);
  const { round } = isLive(state.rules, played) ? state.match : played;
  return roundOf(kindOf(round).isClassic ? round : { ...SMALL_BOARD, moves: [] });
}

/** @param {State<Own>} state @param {Partial<Lesson>} changes @returns {Change<Own>} */
export const study = ({ lesson }, changes) => ({
  lesson: { ...lesson, ...changes },
  notice: undefined,
});

/**
 * The same chapter on another position, with no walk begun.
 * @param {State<Own>} state
 * @param {Game & { undone?: number[] }} game
 * @param {Partial<Lesson>} [more]
 * @returns {Change<Own>}
 */
export function studyPosition({ lesson }, game, more) {
  const { chapter, page, shown, isPruned, isDrawEarly, replaced } = lesson;
  const round = { ...roundOf(game), undone: game.undone ?? [] };
  return {
    lesson: { round, chapter, page, shown, isPruned, isDrawEarly, replaced, ...more },
    notice: undefined,
  };
}

/** Undo brings the learner's position back. @param {State<Own>} state @param {Game} game */
export function replacePosition(state, game) {
  const { round, replaced } = state.lesson;
  const own = replaced?.at === round.moves.length ? replaced.round : round;
  return studyPosition(state, game, { replaced: { round: own, at: game.moves.length } });
}

/** What Undo would do. @param {State<Own>} state */
export function undoing(state) {
  const { round, replaced } = state.lesson;
  if (replaced && round.moves.length <= replaced.at)
    return () => studyPosition(state, replaced.round, { replaced: undefined });
  const earlier = undo(state.engine, round);
  return earlier && (() => studyPosition(state, earlier));
}

/**
 * Any tap goes to the engine, which may refuse it.
 * @param {State<Own>} state
 * @param {number} cell
 */
export function tap(state, cell) {
  const game = after(state.lesson.round, cell);
  const { refusal } = state.engine.replay(game);
  // In Into wasm, each tap is followed from its start.
  const more = { refusal, ...(state.lesson.chapter === 'wasm' && { page: 1 }) };
  if (!refusal) return studyPosition(state, game, more);
  return study(state, { ...more, tapped: cell < 0 ? undefined : cell, isIdeaLit: false });
}
