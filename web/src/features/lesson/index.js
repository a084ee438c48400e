// How it's coded: the article's arrays, move, checks and draw, and then minimax, each at work on the board.

import { hashWithGame, whyAddress } from '../../game/addresses.js';
import { readLink } from '../../game/link.js';
import { readKeys } from '../../game/link-text.js';
import { isLive } from '../../game/outside.js';
import { prefer } from '../../game/preferences.js';
import { roundOf, stepTo } from '../../game/round.js';
import { upToComputersMove } from '../parts.js';
import { CHAPTERS, ownPosition } from './actions.js';
import { lessonScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { Feature } from '../feature.js'
 * @import { Lesson } from './actions.js'
 * @import { Details } from './scene.js'
 * @typedef {{ lesson: Lesson }} Own
 */

/** @param {Map<string, string>} keys */
const chapterIn = (keys) => CHAPTERS.find((chapter) => chapter === keys.get('learn'));

/** @type {Feature<Own, Details>} */
export const lesson = {
  screen: {
    place: 'learn',
    enter({ engine, screen, scene, preferences }) {
      if (screen.place === 'learn') return;
      const { round, tree } = scene();
      const last =
        [...CHAPTERS, 'bot', 'win'].find((page) => page === preferences.learn) ?? 'state';
      const isAnalysed = tree && !round.variant;
      return { hash: isAnalysed ? hashWithGame('learn=state', engine, round) : `#learn=${last}` };
    },
    claims: (keys) => chapterIn(keys) !== undefined || keys.get('learn') === 'why',

    open(now, { hash }) {
      const played = readLink(now.engine, hash);
      if (played && 'cause' in played) return played;
      if (played && isLive(now.engine, played)) return { cause: 'stillInPlay' };
      if (played?.round.variant) return { cause: 'classicOnly' };
      const chapter = chapterIn(readKeys(hash));
      const questioned = !chapter && played && upToComputersMove(now.engine, played.round);
      if (questioned) {
        const round = roundOf(stepTo(questioned, questioned.moves.length - 1));
        return { lesson: { round, chapter: 'thinking', step: Infinity, questioned } };
      }
      const round = played ? roundOf(played.round) : ownPosition(now);
      return {
        lesson: { round, chapter: chapter ?? 'thinking' },
        ...prefer(now, { learn: chapter ?? 'thinking' }),
      };
    },
    addressOf: ({ engine, lesson: { questioned, chapter, round } }) => ({
      ...(questioned && chapter === 'thinking'
        ? whyAddress(engine, questioned)
        : { hash: hashWithGame(`learn=${chapter}`, engine, round) }),
      identity: 'learn',
    }),
    derive: lessonScene,
  },
  mount,
};
