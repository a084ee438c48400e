// The addresses of the screens that show a game. One feature leads to another by going to one.

import { readLink, writeLink } from './link.js';
import { playerIn } from './outside.js';
import { roundOf, stepTo } from './round.js';
import { newSeed } from './seed.js';
import { sharedLength } from './tree.js';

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
  if (game.kind === 'link') {
    // With this, a series outlasts a reload even where nothing can be stored.
    const { id, isSent, isInvited, secret, before } = game;
    return { hash, memo: { side: round.side, id, isSent, isInvited, secret, before } };
  }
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
  if (game.kind === 'link') {
    const { side, ...kept } = memo;
    return { ...game, round: { ...game.round, side }, ...kept };
  }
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
 * @param {'review' | 'analysis'} door  Unless told the step, one opens at its verdict, and the other
 *   at the last move.
 * @param {Played} played
 * @param {{ step?: number, line?: number[], rule?: string }} [view]  How many moves are on the board,
 *   of which line if not of the game, and the name of the game's rule if that is not one of ours.
 * @returns {Address}
 */
export function studyAddress(rules, door, played, { step, line = [], rule } = {}) {
  const round = stepTo(played.round, Infinity);
  const { names } = rules.read(round);
  const fork = sharedLength(line, round.moves);
  const tried = line.slice(fork).map((cell) => names[cell]);
  const keys = [
    step === undefined ? door : `${door}=${step}`,
    tried.length > 0 && `after=${fork}&line=${tried}`,
    rule && `rule=${encodeURIComponent(rule)}`,
    writeLink(rules, { ...played, round }, playerIn(played)).slice(1),
  ];
  return { hash: `#${keys.filter(Boolean).join('&')}` };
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
