// Learn: the article's arrays, move, checks and draw, and then minimax, each at work on the board.
import { hashWithGame } from '../../game/addresses.js';
import { readLink } from '../../game/link.js';
import { readKeys } from '../../game/link-text.js';
import { isLive } from '../../game/outside.js';
import { roundOf } from '../../game/round.js';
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
    enter: (_, isOnShow) => (isOnShow ? undefined : { hash: '#learn=state' }),
    claims: (keys) => chapterIn(keys) !== undefined,

    open(now, { hash }) {
      const played = readLink(now.engine, hash);
      if (played && 'cause' in played) return played;
      if (played && isLive(now.engine, played)) return { cause: 'stillInPlay' };
      const round = played ? roundOf(played.round) : ownPosition(now);
      const chapter = chapterIn(readKeys(hash)) ?? 'state';
      return { lesson: { round, chapter, path: [] } };
    },
    addressOf: ({ engine, lesson }) => ({
      hash: hashWithGame(`learn=${lesson.chapter}`, engine, lesson.round),
      identity: 'lesson',
    }),
    derive: lessonScene,
  },
  mount,
};
