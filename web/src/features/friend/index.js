// A game by link: each player makes one move, and sends the whole game back through any chat.

import { gameAddress, gameAt } from '../../model/addresses.js';
import { receive } from './actions.js';
import { entrance } from './entrance.js';
import { linkScene, seriesOnShow } from './scene.js';
import { mount } from './view.js';

/**
 * @import { BadLink } from '../../model/link.js'
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Feature } from '../feature.js'
 * @import { Series } from './series.js'
 * @typedef {object} Own
 * @property {Series[]} series
 * @property {boolean} [isOwnLink]  Whether the link just opened was made in this very browser.
 */

/** @type {Feature<Own>} */
export const friend = {
  ...entrance,
  screen: {
    ...entrance.screen,

    open(state, address) {
      const game = /** @type {LinkGame | BadLink} */ (gameAt(state.rules, address));
      if ('cause' in game) return game;
      if (!game.id) return receive(state, game);
      // Back may lead to a series that has been removed. It stays so, unless it is played on.
      const held = state.series.find(({ id }) => id === game.id);
      const unlisted = { ...game, date: state.time };
      return { outside: held ?? unlisted, isOwnLink: false };
    },
    addressOf(state) {
      const series = seriesOnShow(state);
      const identity = `link ${series?.id ?? `older ${state.outside?.round.seed}`}`;
      return { ...gameAddress(state.rules, series ?? state.outside), identity };
    },
    derive: linkScene,
  },
  mount,
};
