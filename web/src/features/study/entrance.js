// What the first script knows of this feature. The rest of it arrives after the first mark.
import { hasGame } from '../../model/link.js';
import { LEVELS } from '../../model/round.js';
import { STUDIES_FORMAT } from '../../model/study.js';

/** @import { Entrance } from '../feature.js' */

/** @satisfies {Entrance<import('./index.js').Own>} */
export const entrance = {
  initial: { studies: [] },
  formats: { studies: STUDIES_FORMAT },
  screen: {
    place: 'play',
    claims: (keys) =>
      keys.has('analysis') || (hasGame(keys) && !LEVELS.some((level) => level === keys.get('vs'))),
  },
};
