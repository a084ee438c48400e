// What the first script knows of this feature. The rest of it arrives after the first mark.
import { hasGame, isByLink } from '../../model/link.js';
import { LEVELS } from '../../model/round.js';
import { STUDIES_FORMAT } from '../../model/study.js';

/** @import { Entrance } from '../feature.js' */

/** A game with nobody to play it against. @param {Map<string, string>} keys */
const isPosition = (keys) =>
  hasGame(keys) && !isByLink(keys) && !LEVELS.some((level) => level === keys.get('vs'));

/** @satisfies {Entrance<import('./index.js').Own>} */
export const entrance = {
  initial: { studies: [] },
  formats: { studies: STUDIES_FORMAT },
  screen: {
    place: 'play',
    claims: (keys) => keys.has('review') || keys.has('analysis') || isPosition(keys),
  },
};
