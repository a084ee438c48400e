// What the first script knows of this feature. The rest of it arrives after the first mark.

/** @import { Entrance } from '../feature.js' */

/** @satisfies {Entrance<import('./index.js').Own>} */
export const entrance = {
  screen: {
    place: 'play',
    claims: (keys) => keys.has('review'),
  },
};
