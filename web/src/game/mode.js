// What the page is showing. It is always in exactly one mode.

/**
 * @import { Refusal } from '../engine/engine.js'
 * @import { Chapter } from '../features/lesson/walks.js'
 * @import { KnownPuzzle } from '../features/puzzles/puzzle.js'
 * @import { Round } from './round.js'
 * @typedef {{ kind: 'match' }} MatchMode  The player's own match.
 *
 * @typedef {object} LinkMode  A game with a friend far away. `round.side` is this player's mark.
 * @property {'link'} kind
 * @property {Round} round  Its seed names the game, and stays through rematches.
 * @property {number[]} score  X, O and draws, in the rounds before this one.
 * @property {boolean} isSent  Whether the friend has been given the round as it stands.
 *
 * @typedef {{ kind: 'trial', round: Round, isCopy?: boolean }} TrialMode
 *   A position to try out, from a link, a record or a review. It is never scored. Until its first
 *   move, one from a review is only a copy, and not worth keeping.
 * @typedef {LinkMode | TrialMode} Visit  A round that is not the match's. It lives in the address.
 * @typedef {MatchMode | Visit} PlayingMode
 *
 * @typedef {object} ReviewMode
 * @property {'review'} kind
 * @property {Round} round  Any round.
 * @property {number} player  The reviewer's mark in it, or 0 if they had both or neither.
 * @property {number} [step]  How many moves are on the board. Until chosen, it follows the verdict.
 * @property {PlayingMode} from
 *
 * @typedef {object} PuzzleMode
 * @property {'puzzle'} kind
 * @property {KnownPuzzle} puzzle
 * @property {Round} round  Its position, and the moves since. The computer defends.
 * @property {ReviewMode} [review]  That it came from, and that Continue returns to.
 * @property {boolean} [isShowing]  Whether the solution is playing itself.
 * @property {PlayingMode} from
 *
 * @typedef {object} LessonMode
 * @property {'lesson'} kind
 * @property {Round} round  A copy to try things on, played by hand on both sides.
 * @property {Chapter} chapter
 * @property {Refusal} [refusal]  What the engine said to the last tap; blank if it took the move.
 * @property {number} [look]  How far the check has been walked.
 * @property {number[]} path  The moves that are opened in the tree.
 * @property {'down' | 'up'} [walk]  While stepping through it: whether the path's end has its value yet.
 * @property {boolean} [isPruned]
 * @property {PlayingMode} from
 *
 * @typedef {PlayingMode | ReviewMode | PuzzleMode | LessonMode} Mode
 * @typedef {'play' | 'puzzles' | 'learn'} Place
 */

/** @type {MatchMode} */
export const MATCH_MODE = { kind: 'match' };

/**
 * The mode that Play returns to.
 * @param {Mode} mode
 */
export const playingMode = (mode) => ('from' in mode ? mode.from : mode);

/** @param {Mode} mode @returns {Place} */
export function placeOf({ kind }) {
  if (kind === 'lesson') return 'learn';
  return kind === 'puzzle' ? 'puzzles' : 'play';
}

/**
 * The mark that the page calls "you", or 0.
 * @param {{ kind: string, round: Round }} played
 */
export const playerIn = ({ kind, round }) =>
  kind === 'link' || round.opponent !== 'friend' ? round.side : 0;

/** @param {Mode} mode @returns {Visit | undefined} */
export function visitOf(mode) {
  const playing = playingMode(mode);
  return playing.kind === 'match' ? undefined : playing;
}
