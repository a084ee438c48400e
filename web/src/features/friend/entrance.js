// What the first script knows of this feature. The rest of it arrives after the first mark.
import { isByLink } from '../../model/link.js';
import { SERIES_FORMAT } from './series.js';

/** @import { Entrance } from '../feature.js' */

/** @satisfies {Entrance<import('./index.js').Own>} */
export const entrance = {
  initial: { series: [], refused: {}, waiting: {} },
  formats: { series: SERIES_FORMAT },
  screen: { place: 'play', claims: (keys) => keys.has('friend') || isByLink(keys) },
};
