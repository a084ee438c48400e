// What the first script knows of this feature. The rest of it arrives after the first mark.
import { PAGES } from './pages.js';

/** @import { Entrance } from '../feature.js' */

/** @param {Map<string, string>} keys */
export const indexIn = (keys) =>
  PAGES.findIndex(({ name }) => name.toLowerCase() === keys.get('learn'));

/** @satisfies {Entrance<import('./index.js').Own>} */
export const entrance = {
  screen: {
    place: 'learn',
    claims: (keys) => keys.get('learn') === 'win' || indexIn(keys) >= 0,
  },
};
