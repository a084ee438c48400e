// How it's coded: the article's arrays, move, checks and draw, and then minimax, each at work on the board.

import { kindOf } from '../../games/index.js';
import { hashWithGame } from '../../model/addresses.js';
import { CHAPTERS } from './actions.js';

/**
 * @import { Feature } from '../feature.js'
 * @import { Lesson } from './actions.js'
 * @import { Details } from './scene.js'
 * @typedef {{ lesson: Lesson }} Own
 */

/** @param {Map<string, string>} keys */
export const chapterIn = (keys) => CHAPTERS.find((chapter) => chapter === keys.get('learn'));

/** @type {Feature<Own, Details>} */
export const lesson = {
  screen: {
    place: 'learn',
    comesLater: true,
    enter({ engine, screen, scene, preferences }) {
      if (screen.place === 'learn') return;
      const { round, tree } = scene();
      const last =
        [...CHAPTERS, 'bot', 'win'].find((page) => page === preferences.learn) ?? 'state';
      const isAnalysed = tree && kindOf(round).isClassic;
      return { hash: isAnalysed ? hashWithGame('learn=state', engine, round) : `#learn=${last}` };
    },
    claims: (keys) => chapterIn(keys) !== undefined || keys.get('learn') === 'why',
  },
};
