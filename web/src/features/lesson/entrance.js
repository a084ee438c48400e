// What the first script knows of this feature. The rest of it arrives after the first mark.

import { kindOf } from '../../games/index.js';
import { hashWithGame } from '../../model/addresses.js';
import { CHAPTERS } from './actions.js';

/** @import { Entrance } from '../feature.js' */

/** @param {Map<string, string>} keys */
export const chapterIn = (keys) => CHAPTERS.find((chapter) => chapter === keys.get('learn'));

/** @satisfies {Entrance<import('./index.js').Own>} */
export const entrance = {
  screen: {
    place: 'learn',
    enter({ rules, screen, scene, preferences }) {
      if (screen.place === 'learn') return;
      const { round, record } = scene();
      const last =
        [...CHAPTERS, 'bot', 'win'].find((page) => page === preferences.learn) ?? 'state';
      const isAnalysed = record && kindOf(round).isClassic;
      return { hash: isAnalysed ? hashWithGame('learn=state', rules, round) : `#learn=${last}` };
    },
    claims: (keys) =>
      chapterIn(keys) !== undefined || ['why', 'code'].includes(keys.get('learn') ?? ''),
  },
};
