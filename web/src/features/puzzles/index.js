// Puzzles: a ladder, two for each day, and any position with a win or a single defence.
import { puzzleAddress } from '../../model/addresses.js';
import { bad, readLink } from '../../model/link.js';
import { readKeys } from '../../model/link-text.js';
import { isLive } from '../../model/outside.js';
import { openPuzzle } from './attempt.js';
import { dailiesOf, dailyFor, firstOpenRung, ladderOf, puzzleAt } from './collection.js';
import { entrance } from './entrance.js';
import { entryOf, localDate, stillCounts } from './progress.js';
import { puzzleScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { Address } from '../../model/addresses.js'
 * @import { BadLink } from '../../model/link.js'
 * @import { Feature, State, WithEngine } from '../feature.js'
 * @import { Attempt } from './attempt.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Progress } from './progress.js'
 * @import { Details } from './scene.js'
 * @typedef {WithEngine & { progress: Progress, attempt: Attempt }} Own  There is no attempt until one is opened.
 */

/** @param {State<Own>} state @returns {Address} */
function addressOf({ engine, attempt: { puzzle, back }, time }) {
  const { rung, day, size } = puzzle;
  if (rung) return { hash: `#puzzle=${rung}`, memo: { back } };
  if (day === localDate(time).day) return { hash: `#puzzle=${size}`, memo: { day, back } };
  return puzzleAddress(engine, puzzle.game, back);
}

/**
 * Where Puzzles leads: to the one that was left open. Failing that, a newcomer climbs the ladder,
 * and someone who has solved a day's puzzle gets today's.
 * @param {State<Own>} state
 * @param {number} today
 */
function usualPuzzle({ engine, progress, attempt }, today) {
  const left = attempt?.puzzle;
  const isStale = left?.day !== undefined && left.day < today && entryOf(progress, left).isSolved;
  if (left && !isStale) return left;
  const todays = dailyFor(engine, progress, today);
  const { isSolved, line } = entryOf(progress, todays);
  const isRegular = left || progress.days.length > 0 || isSolved || line;
  return isRegular ? todays : firstOpenRung(progress, ladderOf(engine));
}

/** @param {State<Own>} state @param {Address} address @returns {KnownPuzzle | BadLink} */
function find(state, { hash, memo }) {
  const { engine, progress, time } = state;
  const today = localDate(time).day;
  if (memo?.isUsual) return usualPuzzle(state, today);
  const link = readLink(engine, hash);
  if (link && 'cause' in link) return link;
  if (link && isLive(engine, link)) return { cause: 'stillInPlay' };
  if (link && engine.replay(link.round).result) return { cause: 'gameOver' };
  if (link) return puzzleAt(engine, link.round, today) ?? { cause: 'noPuzzles' };

  const name = readKeys(hash).get('puzzle');
  if (name === 'shared') return { cause: 'cutShort' };
  if (name === 'today' || name === 'quick' || name === 'hard') {
    // One that was open at midnight may be finished.
    const [begun, todays] = [memo?.day ?? today, today].map((day) => {
      const both = dailiesOf(engine, day);
      return both.find(({ size }) => size === name) ?? both[0];
    });
    const isOpen = stillCounts(progress, begun, today) && !entryOf(progress, begun).isSolved;
    return isOpen ? begun : todays;
  }
  const ladder = ladderOf(engine);
  return ladder[Number(name) - 1] ?? { ...bad('noRung', `puzzle=${name}`), n: ladder.length };
}

/** @type {Feature<Own, Details>} */
export const puzzles = {
  ...entrance,
  screen: {
    ...entrance.screen,
    open(state, address) {
      const puzzle = find(state, address);
      return 'cause' in puzzle ? puzzle : openPuzzle(state, puzzle, address.memo?.back);
    },
    addressOf: (state) => ({ ...addressOf(state), identity: 'puzzles' }),
    derive: puzzleScene,
  },
  mount,
};
