// What the player's puzzles add up to: how each day stands, and the figures on the card.
import { dailiesOf, leftOver } from './collection.js';
import { entryOf, isCounted, localDate } from './progress.js';
import { bestRunOf, streakOf } from './streak.js';

/**
 * @import { State } from '../feature.js'
 * @import { Own } from './index.js'
 */

/**
 * A day is helped if none of its puzzles was solved alone, and late if it is no part of a streak.
 * @param {State<Own>} state
 * @param {number} day
 */
export function standingOfDay({ engine, progress }, day) {
  const entries = dailiesOf(engine, day).map((puzzle) => entryOf(progress, puzzle));
  const solved = entries.filter(({ isSolved }) => isSolved);
  return {
    isSolved: solved.length > 0 || isCounted(progress, day),
    isHelped: solved.length > 0 && solved.every(({ isHelped }) => isHelped),
    isLate: solved.length > 0 && !isCounted(progress, day),
  };
}

/** The streak is alive while yesterday's puzzle can still be finished. @param {State<Own>} state */
export function figuresOf({ engine, progress, time }) {
  const today = localDate(time);
  const isPending = leftOver(engine, progress, today.day);
  const pending = isPending ? streakOf(progress, { ...today, day: today.day - 1 }) : 0;
  return {
    streak: streakOf(progress, today) || pending,
    best: bestRunOf(progress),
    total: Object.values(progress.puzzles).filter(({ isSolved }) => isSolved).length,
  };
}
