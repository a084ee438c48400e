// Review: steps through any game, and finds the move that decided it.

/**
 * @import { Played } from '../../model/outside.js'
 * @import { Feature } from '../feature.js'
 * @import { Details } from './scene.js'
 *
 * @typedef {object} Reviewing
 * @property {Played} played
 * @property {number} [step]  How many moves are on the board. Until chosen, it follows the verdict.
 * @property {boolean} [showsWin]
 *
 * @typedef {{ reviewing: Reviewing }} Own
 */

/** @type {Feature<Own, Details>} */
export const review = {
  screen: {
    place: 'play',
    comesLater: true,
    claims: (keys) => keys.has('review'),
  },
};
