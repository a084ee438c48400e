// What the first script knows of this feature. The rest of it arrives after the first mark.

import { BOT_FORMAT, FIRST_PROGRAM } from './format.js';

/** @import { Entrance } from '../feature.js' */

/** @satisfies {Entrance<import('./index.js').Own>} */
export const entrance = {
  initial: { program: FIRST_PROGRAM },
  formats: { program: BOT_FORMAT },
  screen: {
    place: 'learn',
    claims: (keys) => keys.get('learn') === 'bot' && !keys.has('embed'),
  },
};
