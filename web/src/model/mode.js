// What the page is showing. It is always in exactly one mode.

/**
 * @import { Round } from './round.js'
 * @typedef {{ kind: 'match' }} MatchMode  The player's own match: the only mode that is scored.
 * @typedef {{ kind: 'link', round: Round }} LinkMode  A round that came in a link.
 * @typedef {{ kind: 'trial', round: Round }} TrialMode  A position from a review, played on.
 * @typedef {MatchMode | LinkMode | TrialMode} PlayingMode
 * @typedef {{ kind: 'review', of: PlayingMode, step: number }} ReviewMode
 *   The round of another mode, with its first `step` moves on the board.
 * @typedef {PlayingMode | ReviewMode} Mode
 */

/** @type {MatchMode} */
export const MATCH_MODE = { kind: 'match' };

/**
 * The mode that a review returns to, or any other mode itself.
 * @param {Mode} mode
 */
export const playingMode = (mode) => (mode.kind === 'review' ? mode.of : mode);

/**
 * The round on show, unless that is the match's own.
 * @param {Mode} mode
 */
export function visitOf(mode) {
  const playing = playingMode(mode);
  return playing.kind === 'match' ? undefined : playing.round;
}
