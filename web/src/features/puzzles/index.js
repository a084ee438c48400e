// Puzzles: a ladder, one for each day, and any position in which a win can be forced.
import { puzzleAddress } from '../../game/addresses.js';
import { bad, readLink } from '../../game/link.js';
import { readKeys } from '../../game/link-text.js';
import { isLive } from '../../game/outside.js';
import { openPuzzle } from './attempt.js';
import { dailyOf, ladderOf, puzzleAt } from './collection.js';
import { PROGRESS_FORMAT } from './format.js';
import { localDate, NO_PROGRESS } from './progress.js';
import { puzzleScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { Engine } from '../../engine/engine.js'
 * @import { Address } from '../../game/addresses.js'
 * @import { BadLink } from '../../game/link.js'
 * @import { Feature, Now } from '../feature.js'
 * @import { Attempt } from './attempt.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Progress } from './progress.js'
 * @import { Details } from './scene.js'
 * @typedef {{ progress: Progress, attempt: Attempt }} Own  There is no attempt until one is opened.
 */

/** @param {Engine} engine @param {KnownPuzzle} puzzle @param {Address} [back] @returns {Address} */
function addressFor(engine, { game, rung, day }, back) {
  if (!rung && day === undefined) return puzzleAddress(engine, game, back);
  return { hash: `#puzzle=${rung ?? 'today'}`, memo: { day, back } };
}

/** @param {Now<Own>} now @param {Address} address @returns {KnownPuzzle | BadLink} */
function find({ engine, progress, time }, { hash, memo }) {
  const today = localDate(time).day;
  const link = readLink(engine, hash);
  if (link && 'cause' in link) return link;
  if (link && isLive(engine, link)) return { cause: 'stillInPlay' };
  if (link)
    return engine.replay(link.round).result
      ? { cause: 'gameOver' }
      : puzzleAt(engine, link.round, today);

  const name = readKeys(hash).get('puzzle');
  if (name === 'shared') return { cause: 'cutShort' };
  if (name === 'today') {
    // One that was under way at midnight may be finished.
    const begun = dailyOf(engine, memo?.day ?? today);
    return progress.puzzles[begun.key]?.line ? begun : dailyOf(engine, today);
  }
  const ladder = ladderOf(engine);
  return ladder[Number(name) - 1] ?? { ...bad('noRung', `puzzle=${name}`), n: ladder.length };
}

/** @type {Feature<Own, Details>} */
export const puzzles = {
  initial: { progress: NO_PROGRESS },
  formats: { progress: PROGRESS_FORMAT },
  screen: {
    place: 'puzzles',
    needsWholeEngine: true, // which holds the collection
    claims: (keys) => keys.has('puzzle'),

    enter({ engine, attempt }, isOnShow) {
      if (isOnShow) return;
      const isDaily = !attempt || attempt.puzzle.day !== undefined;
      return isDaily ? { hash: '#puzzle=today' } : addressFor(engine, attempt.puzzle);
    },
    open(now, address) {
      const puzzle = find(now, address);
      return 'cause' in puzzle ? puzzle : openPuzzle(now, puzzle, address.memo?.back);
    },
    addressOf: ({ engine, attempt }) => ({
      ...addressFor(engine, attempt.puzzle, attempt.back),
      identity: 'puzzles',
    }),
    derive: puzzleScene,
  },
  mount,
};
