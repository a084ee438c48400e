// How to win: one idea on each page, with a position to try that the engine judges.
import { PAGES } from './pages.js';

/**
 * @import { Feature } from '../feature.js'
 * @import { Practice } from './actions.js'
 * @typedef {{ practice: Practice }} Own  There is none until a page is opened.
 */

/** @param {Map<string, string>} keys */
export const indexIn = (keys) =>
  PAGES.findIndex(({ name }) => name.toLowerCase() === keys.get('learn'));

/** @type {Feature<Own>} */
export const howToWin = {
  screen: {
    place: 'learn',
    comesLater: true,
    claims: (keys) => keys.get('learn') === 'win' || indexIn(keys) >= 0,
  },
};
