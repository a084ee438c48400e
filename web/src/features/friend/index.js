// A game with a friend far away. Each move travels through the site's relay, or else as a link.

import { gameAddress, gameAt } from '../../model/addresses.js';
import { LOBBY, receive, seriesOnShow } from './actions.js';
import { entrance } from './entrance.js';
import { friendScene } from './scene.js';
import { withSeries } from './series.js';
import { mount } from './view.js';

/**
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Feature } from '../feature.js'
 * @import { Chosen } from './rounds.js'
 * @import { Series } from './series.js'
 *
 * @typedef {object} Own
 * @property {Series[]} series
 * @property {Record<string, boolean>} refused  By series: whether the last post failed.
 * @property {Record<string, LinkGame | undefined>} waiting  By series: a message to be accepted.
 * @property {boolean} [isCutOff]  Whether the connection to the relay has failed.
 * @property {Chosen} [chosen]  The game of the next invitation or rematch.
 * @property {boolean} [isOwnLink]  Whether the link just opened was made in this very browser.
 */

/** @type {Feature<Own>} */
export const friend = {
  ...entrance,
  screen: {
    ...entrance.screen,

    open(state, address) {
      const game = gameAt(state.rules, address);
      if (game && 'cause' in game) return game;
      if (game?.kind !== 'link') return { outside: undefined, chosen: undefined };
      if (!game.id) return { ...receive(state, game), chosen: undefined };
      // Back may lead to a series that has been removed. It stays so, unless it is played on.
      const held = state.series.find(({ id }) => id === game.id);
      const unlisted = { ...game, date: state.time };
      const series = held?.isUnread
        ? withSeries(state.series, { ...held, isUnread: false })
        : state.series;
      return { series, outside: held ?? unlisted, isOwnLink: false, chosen: undefined };
    },
    addressOf(state) {
      const series = seriesOnShow(state);
      if (!state.outside) return { ...LOBBY, identity: 'friend' };
      const identity = `link ${series?.id ?? `older ${state.outside.round.seed}`}`;
      return { ...gameAddress(state.rules, series ?? state.outside), identity };
    },
    derive: friendScene,
  },
  mount,
};
