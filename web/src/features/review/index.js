// Review: steps through any game, and finds the move that decided it.
import { reviewAddress } from '../../model/addresses.js';
import { readLink } from '../../model/link.js';
import { readKeys } from '../../model/link-text.js';
import { isLive } from '../../model/outside.js';
import { entrance } from './entrance.js';
import { reviewScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { Played } from '../../model/outside.js'
 * @import { Feature, WithEngine } from '../feature.js'
 * @import { Details } from './scene.js'
 *
 * @typedef {object} Reviewing
 * @property {Played} played
 * @property {number} [step]  How many moves are on the board. Until chosen, it follows the verdict.
 * @property {boolean} [showsWin]
 *
 * @typedef {WithEngine & { reviewing: Reviewing }} Own
 */

/** @type {Feature<Own, Details>} */
export const review = {
  ...entrance,
  screen: {
    ...entrance.screen,
    open({ engine }, { hash }) {
      const played = readLink(engine, hash) ?? { cause: 'cutShort' };
      if ('cause' in played) return played;
      if (isLive(engine, played)) return { cause: 'stillInPlay' };
      const step = readKeys(hash).get('review') ?? '';
      return { reviewing: { played, step: /^\d+$/.test(step) ? Number(step) : undefined } };
    },
    addressOf: ({ engine, reviewing: { played, step } }) => ({
      ...reviewAddress(engine, played, step),
      identity: `review ${played.round.seed} ${played.round.moves}`,
    }),
    derive: reviewScene,
  },
  mount,
};
