// What the page is showing. It is always in exactly one mode.

/**
 * @import { Round } from './round.js'
 * @typedef {{ kind: 'match' }} MatchMode  The player's own match.
 *
 * @typedef {object} LinkMode  A game with a friend far away. `round.side` is this player's mark.
 * @property {'link'} kind
 * @property {Round} round  Its seed names the game, and stays through rematches.
 * @property {number[]} score  X, O and draws, in the rounds before this one.
 * @property {boolean} isSent  Whether the friend has been given the round as it stands.
 *
 * @typedef {{ kind: 'trial', round: Round }} TrialMode
 *   A position to try out, from a shared link or a review. It is never scored.
 * @typedef {LinkMode | TrialMode} Visit  A round that is not the match's. It lives in the address.
 * @typedef {MatchMode | Visit} PlayingMode
 *
 * @typedef {{ kind: 'review', round: Round, step: number, from: PlayingMode }} ReviewMode
 *   Any round, with its first `step` moves on the board.
 * @typedef {PlayingMode | ReviewMode} Mode
 */

/** @type {MatchMode} */
export const MATCH_MODE = { kind: 'match' };

/**
 * The mode that a review returns to, or any other mode itself.
 * @param {Mode} mode
 */
export const playingMode = (mode) => (mode.kind === 'review' ? mode.from : mode);

/** @param {Mode} mode @returns {Visit | undefined} */
export function visitOf(mode) {
  const playing = playingMode(mode);
  return playing.kind === 'match' ? undefined : playing;
}
