// The addresses of the screens that show a game. One feature leads to another by going to one.

import { namesOf } from './labels.js';
import { readLink, writeLink } from './link.js';
import { playerIn } from './outside.js';
import { roundOf, stepTo } from './round.js';
import { newSeed } from './seed.js';

/**
 * @import { Game, Rules } from '../engine/rules.js'
 * @import { BadLink } from './link.js'
 * @import { OutsideGame, Played, Trial } from './outside.js'
 * @import { Round } from './round.js'
 *
 * @typedef {object} Address
 * @property {string} hash  What follows the page's own address: all that a copied link holds.
 * @property {Record<string, any>} [memo]  What only this tab should know, such as whose side it is on.
 */

/** @type {Address} The player's own match. */
export const HOME = { hash: '' };

/**
 * A game's link, with one more key in front that says what to do with it.
 * @param {string} key
 * @param {Rules} rules
 * @param {Game} game
 */
export const hashWithGame = (key, rules, game) =>
  `#${key}&${writeLink(rules, { kind: 'trial', round: roundOf(game) }).slice(1)}`;

/** @param {Rules} rules @param {OutsideGame | undefined} game @returns {Address} */
export function gameAddress(rules, game) {
  if (!game) return HOME;
  const { round } = game;
  const hash = writeLink(rules, { ...game, round: stepTo(round, Infinity) });
  if (game.kind === 'link') return { hash, memo: { side: round.side, id: game.id } };
  return { hash, memo: { shown: round.moves.length, isCopy: game.isCopy, origin: game.origin } };
}

/**
 * The reverse of gameAddress.
 * @param {Rules} rules
 * @param {Address} address
 * @returns {OutsideGame | BadLink | undefined}
 */
export function gameAt(rules, { hash, memo }) {
  const game = readLink(rules, hash);
  if (!game || 'cause' in game || !memo) return game;
  if (game.kind === 'link')
    return { ...game, round: { ...game.round, side: memo.side }, id: memo.id };
  return {
    ...game,
    round: stepTo(game.round, memo.shown),
    isCopy: memo.isCopy,
    origin: memo.origin,
  };
}

/**
 * A new trial, from a round as it stands.
 * @param {Rules} rules
 * @param {Round} round
 * @param {Pick<Trial, 'isCopy' | 'origin'>} [more]
 */
export const trialAddress = (rules, round, more) =>
  gameAddress(rules, { kind: 'trial', round: { ...round, undone: [], seed: newSeed() }, ...more });

/**
 * @param {Rules} rules
 * @param {Played} played
 * @param {number} [step]  How many moves to show. Unless told, the review opens on its verdict.
 * @returns {Address}
 */
export function reviewAddress(rules, played, step) {
  const whole = { ...played, round: stepTo(played.round, Infinity) };
  const link = writeLink(rules, whole, playerIn(played));
  return { hash: `#review${step === undefined ? '' : `=${step}`}&${link.slice(1)}` };
}

/**
 * It holds one line: the round with its undone moves.
 * @param {Rules} rules
 * @param {Round} round
 * @returns {Address}
 */
export function analysisAddress(rules, round) {
  const line = { ...stepTo(round, Infinity), names: namesOf(round) };
  const link = writeLink(rules, { kind: 'trial', round: { ...line, opponent: 'friend' } });
  const step = round.undone.length > 0 ? `=${round.moves.length}` : '';
  return { hash: `#analysis${step}&${link.slice(1)}` };
}

/**
 * It carries the position, so that it outlives the collection.
 * @param {Rules} rules
 * @param {Game} game
 * @param {Address} [back]  Where Continue leads once it is solved.
 * @returns {Address}
 */
export const puzzleAddress = (rules, game, back) => ({
  hash: hashWithGame('puzzle=shared', rules, game),
  memo: { back },
});

/**
 * The lesson on the computer's last move.
 * @param {Rules} rules
 * @param {Round} round
 * @returns {Address}
 */
export const whyAddress = (rules, round) => ({
  hash: `#learn=why&${writeLink(rules, { kind: 'trial', round }).slice(1)}`,
});
