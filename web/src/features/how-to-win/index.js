// How to win: one idea on each page, with a position to try that the engine judges.
import { readKeys } from '../../game/link-text.js';
import { openPage, pageAddress } from './actions.js';
import { PAGES } from './pages.js';
import { pageScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { Feature } from '../feature.js'
 * @import { Practice } from './actions.js'
 * @typedef {{ practice: Practice }} Own  There is none until a page is opened.
 */

/** @param {Map<string, string>} keys */
const indexIn = (keys) => PAGES.findIndex(({ name }) => name.toLowerCase() === keys.get('learn'));

/** @type {Feature<Own>} */
export const howToWin = {
  screen: {
    place: 'learn',
    claims: (keys) => keys.get('learn') === 'win' || indexIn(keys) >= 0,
    open(now, { hash }) {
      const named = indexIn(readKeys(hash));
      const last = PAGES.findIndex(({ name }) => name === now.preferences.idea);
      return openPage(now, named < 0 ? Math.max(last, 0) : named);
    },
    addressOf: ({ practice }) => ({ ...pageAddress(practice.index), identity: 'learn' }),
    derive: pageScene,
  },
  mount,
};
