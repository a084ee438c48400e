// Besides the rounds of their own match, a player may have one outside game on the board: a game by
// link, or a trial against the computer. It lives in the page's address, and leaves the match as it was.

import { X } from '../engine/rules.js';
import { otherMark } from '../games/marks.js';
import { withResult } from './round.js';
import { seedOf } from './seed.js';

/**
 * @import { Proven } from '../engine/engine.js'
 * @import { Rules } from '../engine/rules.js'
 * @import { Address } from './addresses.js'
 * @import { Match } from './match.js'
 * @import { Round } from './round.js'
 *
 * @typedef {object} LinkGame  A game with a friend far away. `round.side` is this player's mark.
 * @property {'link'} kind
 * @property {Round} round  Its seed names the game, and stays through rematches.
 * @property {number[]} score  The inviter's wins, the guest's and the draws, in the rounds before this one.
 * @property {boolean} isSent  Whether the friend has been given the round as it stands.
 * @property {string} [guest]  Drawn at random by the guest's first move, so that two friends who answer one
 *   invitation can be told apart.
 * @property {boolean} [isInvited]  Whether the friend has been given any link to it.
 * @property {string} [secret]  With it, the moves can go through the relay.
 * @property {Round} [before]  The last round, until the friend must have seen its end.
 * @property {string} [id]  Of the series in this browser that it belongs to.
 *
 * @typedef {object} Origin  The review or the analysis that a position is being played from.
 * @property {Address} address
 * @property {Record<string, Proven>} proofs  What it has proven, by the keys of the positions.
 *
 * @typedef {{ kind: 'trial', round: Round, isCopy?: boolean, origin?: Origin }} Trial
 *   A round from a link, a record, a review or an analysis. It is never scored, and without a
 *   computer in it, it opens in Analysis. One with an origin is only a copy until its first move.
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

/**
 * With a seed of its own, which the rounds of a series lack.
 * @param {Played} played
 * @returns {Round}
 */
export const roundApart = (played) =>
  played.kind === 'link'
    ? { ...played.round, seed: seedOf(`${played.round.seed} ${played.score}`) }
    : played.round;

/** The mark of the player who invited. @param {Round} round */
export const inviterOf = ({ inviter = X }) => inviter;

/** @param {Round} round */
export const isInviter = (round) => round.side === inviterOf(round);

/**
 * Turns a series' score into that of X, O and draws, or back.
 * @param {Round} round
 * @param {number[]} score
 */
export const byMark = (round, [one, other, draws]) =>
  inviterOf(round) === X ? [one, other, draws] : [other, one, draws];

/** @param {Rules} rules @param {Round} round */
export const resultOf = (rules, round) =>
  round.resigned ? otherMark(round.resigned) : rules.replay(round).result;

/** With the round in play, if that has ended. @param {Rules} rules @param {LinkGame} game */
export const scoreAfter = (rules, { round, score }) =>
  byMark(round, withResult(byMark(round, score), resultOf(rules, round)));

/** @param {LinkGame} game */
export const roundsPlayed = ({ score }) => score[0] + score[1] + score[2];

/**
 * Whether a friend far away is still playing this round, so that no help may be given with it.
 * @param {Rules} rules
 * @param {Played} played
 */
export const isLive = (rules, { kind, round }) => kind === 'link' && !resultOf(rules, round);
