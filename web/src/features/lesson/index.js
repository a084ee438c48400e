// How it's coded: the article's arrays, move, checks and draw, the way into wasm, and minimax, each at work on the board.

import { kindOf } from '../../games/index.js';
import { hashWithGame, whyAddress } from '../../model/addresses.js';
import { readLink } from '../../model/link.js';
import { readKeys } from '../../model/link-text.js';
import { isLive } from '../../model/outside.js';
import { roundOf, stepTo } from '../../model/round.js';
import { upToComputersMove } from '../parts.js';
import { ownPosition } from './actions.js';
import { chapterIn, entrance } from './entrance.js';
import { openPage } from './pages.js';
import { lessonScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { Feature, WithEngine } from '../feature.js'
 * @import { Lesson } from './actions.js'
 * @import { Details } from './scene.js'
 * @typedef {WithEngine & { lesson: Lesson }} Own
 */

/** @type {Feature<Own, Details>} */
export const lesson = {
  ...entrance,
  screen: {
    ...entrance.screen,
    open(state, { hash }) {
      const played = readLink(state.engine, hash);
      if (played && 'cause' in played) return played;
      if (played && isLive(state.engine, played)) return { cause: 'stillInPlay' };
      if (played && !kindOf(played.round).isClassic) return { cause: 'classicOnly' };
      const chapter = chapterIn(readKeys(hash));
      const questioned = !chapter && played && upToComputersMove(state.engine, played.round);
      if (questioned) {
        const round = roundOf(stepTo(questioned, questioned.moves.length - 1));
        return { lesson: { round, chapter: 'thinking', step: Infinity, questioned } };
      }
      // From another door of Learn, the lesson is as it was left.
      if (!played && state.lesson && state.screen.place === 'learn')
        return openPage(state, chapter ?? state.lesson.chapter);
      const round = played ? roundOf(played.round) : ownPosition(state);
      const opened = chapter ?? (readKeys(hash).get('learn') === 'why' ? 'thinking' : 'state');
      return openPage({ ...state, lesson: { round, chapter: opened } }, opened);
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
