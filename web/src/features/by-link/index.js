// A game by link: each player makes one move, and sends the whole game back through any chat.
import { gameAddress, gameAt } from '../../model/addresses.js';
import { isByLink } from '../../model/link.js';
import { receive } from './actions.js';
import { linkScene, seriesOnShow } from './scene.js';
import { SERIES_FORMAT } from './series.js';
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
export const byLink = {
  initial: { series: [] },
  formats: { series: SERIES_FORMAT },
  screen: {
    place: 'play',
    claims: isByLink,

    open(now, address) {
      const game = /** @type {LinkGame | BadLink} */ (gameAt(now.engine, address));
      if ('cause' in game) return game;
      if (!game.id) return receive(now, game);
      // Back may lead to a series that has been removed. It stays so, unless it is played on.
      const held = now.series.find(({ id }) => id === game.id);
      const unlisted = { ...game, date: now.time };
      return { outside: held ?? unlisted, isOwnLink: false };
    },
    addressOf(now) {
      const series = seriesOnShow(now);
      const identity = `link ${series?.id ?? `older ${now.outside?.round.seed}`}`;
      return { ...gameAddress(now.engine, series ?? now.outside), identity };
    },
    derive: linkScene,
  },
  mount,
};
