// What the first script knows of this feature. The rest of it arrives after the first mark.
import { PROGRESS_FORMAT } from './format.js';
import { NO_PROGRESS } from './progress.js';

/** @import { Entrance } from '../feature.js' */

/** @satisfies {Entrance<import('./index.js').Own>} */
export const entrance = {
  initial: { progress: NO_PROGRESS },
  formats: { progress: PROGRESS_FORMAT },
  screen: {
    place: 'puzzles',
    claims: (keys) => keys.has('puzzle'),
    enter: (_, isOnShow) => (isOnShow ? undefined : { hash: '#puzzle', memo: { isUsual: true } }),
  },
};
