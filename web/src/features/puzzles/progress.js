// What a player has done in the puzzles. Pure transitions.

/**
 * @import { KnownPuzzle } from './collection.js'
 * @typedef {{ isSolved?: boolean, isHelped?: boolean, line?: number[] }} Entry
 *   `line` is the moves so far, while it is under way.
 * @typedef {{ day: number, zone: number }} LocalDate
 *   Days since 1970-01-01 on the player's calendar, and minutes behind UTC.
 * @typedef {object} Progress
 * @property {Record<string, Entry>} puzzles  By position, so that a new collection cannot mislead.
 * @property {LocalDate[]} days  Those whose puzzle was solved, in the order of solving.
 */

export const DAY_MS = 86400000;
const SUMMER_TIME_MINUTES = 60;

/** @type {Progress} */
export const NO_PROGRESS = { puzzles: {}, days: [] };

/** @param {number} time  In milliseconds since 1970. @returns {LocalDate} */
export function localDate(time) {
  const zone = new Date(time).getTimezoneOffset();
  return { day: Math.floor((time - zone * 60000) / DAY_MS), zone };
}

/** @param {Progress} progress @param {string} key @param {Entry} changes @returns {Progress} */
export const withEntry = (progress, key, changes) => ({
  ...progress,
  puzzles: { ...progress.puzzles, [key]: { ...progress.puzzles[key], ...changes } },
});

/**
 * Help with a puzzle that is already solved takes nothing away.
 * @param {Progress} progress
 * @param {KnownPuzzle} puzzle
 */
export const withHelp = (progress, { key }) =>
  progress.puzzles[key]?.isSolved ? progress : withEntry(progress, key, { isHelped: true });

/**
 * A day's puzzle counts for its own day, even if midnight passed on the way.
 * @param {Progress} progress
 * @param {KnownPuzzle} puzzle
 * @param {number} zone
 * @returns {Progress}
 */
export function withSolved(progress, { key, day }, zone) {
  const isNewDay = day !== undefined && !progress.days.some((each) => each.day === day);
  const days = isNewDay ? [...progress.days, { day, zone }] : progress.days;
  return withEntry({ ...progress, days }, key, { isSolved: true, line: undefined });
}

/** @param {LocalDate[]} days @param {LocalDate} last  Which need not be solved yet. */
function runEndingAt(days, last) {
  const latestFirst = days
    .map((date, order) => ({ ...date, order }))
    .filter(({ day }) => day <= last.day)
    .sort((one, other) => other.day - one.day);
  let later = { ...last, order: days.length };
  let count = 0;
  for (const date of latestFirst) {
    // A journey can skip a date. A puzzle solved under a wrong clock stands in for one.
    const skipped = Math.abs(later.zone - date.zone) > SUMMER_TIME_MINUTES ? 1 : 0;
    const misdated = Math.abs(later.order - date.order) - 1;
    if (later.day - date.day > 1 + skipped + misdated) break;
    later = date;
    count++;
  }
  return count;
}

/**
 * The streak is worked out, never stored, so nothing that the clock does can erase it.
 * @param {Progress} progress
 * @param {LocalDate} today
 */
export function streakOf({ days }, today) {
  const last = days.at(-1);
  const hasGoneBack = last && last.day > today.day;
  return Math.max(runEndingAt(days, today), hasGoneBack ? runEndingAt(days, last) : 0);
}
