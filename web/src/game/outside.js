// Besides the rounds of their own match, a player may have one outside game on the board: a game by
// link, or a position to try out. It lives in the page's address, and leaves the match as it was.

/**
 * @import { Engine, Proven } from '../engine/engine.js'
 * @import { Address } from './addresses.js'
 * @import { Match } from './match.js'
 * @import { Round } from './round.js'
 *
 * @typedef {object} LinkGame  A game with a friend far away. `round.side` is this player's mark.
 * @property {'link'} kind
 * @property {Round} round  Its seed names the game, and stays through rematches.
 * @property {number[]} score  X, O and draws, in the rounds before this one.
 * @property {boolean} isSent  Whether the friend has been given the round as it stands.
 * @property {string} [guest]  Drawn at random by O's first move, so that two friends who answer one
 *   invitation can be told apart.
 * @property {string} [id]  Of the series in this browser that it belongs to.
 *
 * @typedef {object} Origin  The review that a position is being tried again from.
 * @property {Address} review
 * @property {Record<string, Proven>} proofs  What it has proven, by the keys of the positions.
 *
 * @typedef {{ kind: 'trial', round: Round, isCopy?: boolean, origin?: Origin }} Trial
 *   A position to try out, from a link, a record or a review. It is never scored. Until its first
 *   move, one from a review is only a copy, and not worth keeping.
 * @typedef {LinkGame | Trial} OutsideGame
 * @typedef {OutsideGame | { kind: 'match', round: Round }} Played  A round, and how it is played.
 */

/**
 * The game that Play shows.
 * @param {{ match: Match, outside?: OutsideGame }} games
 * @returns {Played}
 */
export const inPlay = ({ match, outside }) => outside ?? { kind: 'match', round: match.round };

/**
 * The mark that the page calls "you", or 0.
 * @param {Played} played
 */
export const playerIn = ({ kind, round }) =>
  kind === 'link' || round.opponent !== 'friend' ? round.side : 0;

/** @param {LinkGame} game */
export const roundsPlayed = ({ score }) => score[0] + score[1] + score[2];

/**
 * Whether a friend far away is still playing this round, so that no help may be given with it.
 * @param {Engine} engine
 * @param {Played} played
 */
export const isLive = (engine, { kind, round }) => kind === 'link' && !engine.replay(round).result;
