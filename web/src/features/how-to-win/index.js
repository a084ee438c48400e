// How to win: one idea on each page, with a position to try that the engine judges.
import { readKeys } from '../../model/link-text.js';
import { openPage, pageAddress } from './actions.js';
import { entrance, indexIn } from './entrance.js';
import { PAGES } from './pages.js';
import { pageScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { Feature, WithEngine } from '../feature.js'
 * @import { Practice } from './actions.js'
 * @typedef {WithEngine & { practice: Practice }} Own  There is none until a page is opened.
 */

/** @type {Feature<Own>} */
export const howToWin = {
  ...entrance,
  screen: {
    ...entrance.screen,
    open(state, { hash }) {
      const named = indexIn(readKeys(hash));
      const last = PAGES.findIndex(({ name }) => name === state.preferences.idea);
      return openPage(state, named < 0 ? Math.max(last, 0) : named);
    },
    addressOf: ({ practice }) => ({ ...pageAddress(practice.index), identity: 'learn' }),
    derive: pageScene,
  },
  mount,
};
