// A visit lives in the page's address, and so survives a reload. Whose side this tab is on lives in
// the history's state, which a copied address leaves behind.
import { recognise } from '../model/by-link.js';
import { withMode } from '../model/changes.js';
import { MATCH_MODE } from '../model/mode.js';
import { stepTo } from '../model/round.js';
import { badLinkText, readLink, writeLink } from './link.js';

/**
 * @import { Tab } from '../app.js'
 * @import { Engine } from '../engine/engine.js'
 * @import { Visit } from '../model/mode.js'
 * @import { Scene, State } from '../model/scene.js'
 */

/** @param {Pick<Location, 'href'>} location @param {string} hash */
export const addressWith = ({ href }, hash) => href.split('#')[0] + hash;

/** @param {Engine} engine @param {Tab} tab */
export function createAddress(engine, { location, history }) {
  /** @type {Visit | undefined} */
  let saved;
  let isCurrent = true;

  return {
    /** @param {Scene} scene @returns {Partial<State>} */
    open({ recent }) {
      const link = readLink(engine, location.hash);
      isCurrent = false;
      if (link && 'cause' in link) return { notice: () => badLinkText(link) };
      saved = link;
      if (link?.kind !== 'link') {
        isCurrent = true;
        return withMode(link ?? MATCH_MODE);
      }
      if (!history.state) {
        const mode = recognise(recent, link);
        return { ...withMode(mode), isOwnLink: mode.round.side !== link.round.side, place: 'play' };
      }
      const { side, isSent } = history.state;
      return withMode({ ...link, round: { ...link.round, side }, isSent });
    },

    /** @param {Visit | undefined} visit */
    save(visit) {
      if (visit === saved && isCurrent) return;
      const round = visit && stepTo(visit.round, Infinity);
      const hash = round ? writeLink(round, engine.read(round).names, visit) : '';
      const seat = visit?.kind === 'link' ? { side: visit.round.side, isSent: visit.isSent } : null;
      const isNewPlace = visit?.round.seed !== saved?.round.seed;
      try {
        history[isNewPlace ? 'pushState' : 'replaceState'](seat, '', addressWith(location, hash));
        [saved, isCurrent] = [visit, true];
      } catch {
        // Safari limits how often the address may change. The next change catches up.
      }
    },
  };
}
