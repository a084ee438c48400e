// What a player has done in the puzzles. Pure transitions.

/**
 * @import { KnownPuzzle } from './collection.js'
 *
 * @typedef {object} Entry
 * @property {boolean} [isSolved]
 * @property {boolean} [isHelped]  By a hint or the solution, before it was solved.
 * @property {boolean} [isSeen]  Whether the solution was.
 * @property {boolean} [isOpened]  Whether a day's puzzle was, on its own day.
 * @property {number} [misses]
 * @property {number[]} [line]  The moves so far, of which the last may be unjudged, or those that solved it.
 *
 * @typedef {{ day: number, zone: number }} LocalDate
 *   Days since 1970-01-01 on the player's calendar, and minutes behind UTC.
 * @typedef {object} Progress
 * @property {Record<string, Entry>} puzzles  By position, so that a new collection cannot mislead.
 * @property {LocalDate[]} days  The dates that count toward a streak.
 */

export const DAY_MS = 86400000;

/** @type {Progress} */
export const NO_PROGRESS = { puzzles: {}, days: [] };

/** @param {number} time  In milliseconds since 1970. @returns {LocalDate} */
export function localDate(time) {
  const zone = new Date(time).getTimezoneOffset();
  return { day: Math.floor((time - zone * 60000) / DAY_MS), zone };
}

/** @param {Progress} progress @param {KnownPuzzle} puzzle @returns {Entry} */
export const entryOf = (progress, { key }) => progress.puzzles[key] ?? {};

/**
 * What happens in a puzzle that is already solved takes nothing away, and is not kept.
 * @param {Progress} progress
 * @param {KnownPuzzle} puzzle
 * @param {Entry} changes
 * @returns {Progress}
 */
export function withEntry(progress, puzzle, changes) {
  const entry = entryOf(progress, puzzle);
  if (entry.isSolved) return progress;
  return { ...progress, puzzles: { ...progress.puzzles, [puzzle.key]: { ...entry, ...changes } } };
}

/**
 * Whether a puzzle can keep the streak: today's; tomorrow's, from a friend further east; or
 * yesterday's, if it was opened in time.
 * @param {Progress} progress
 * @param {KnownPuzzle} puzzle
 * @param {number} today
 */
export function stillCounts(progress, puzzle, today) {
  const age = today - (puzzle.day ?? Number.NaN);
  return age <= 0 || (age === 1 && Boolean(entryOf(progress, puzzle).isOpened));
}

/** @param {Progress} progress @param {number | undefined} day */
export const isCounted = ({ days }, day) => days.some((each) => each.day === day);

/**
 * Whether solving a puzzle now would add a day to the streak.
 * @param {Progress} progress
 * @param {KnownPuzzle} puzzle
 * @param {number} today
 */
export function wouldCount(progress, puzzle, today) {
  const { isSolved, isSeen } = entryOf(progress, puzzle);
  const isOpen = !isSolved && !isSeen && !isCounted(progress, puzzle.day);
  return isOpen && stillCounts(progress, puzzle, today);
}

/**
 * Enters the day of a solved puzzle, if it counts. One whose solution was seen first never does.
 * @param {Progress} progress
 * @param {KnownPuzzle} puzzle
 * @param {LocalDate} today
 * @returns {Progress}
 */
export function withDayOf(progress, puzzle, { day: today, zone }) {
  const { day = today } = puzzle;
  const { isSolved, isSeen } = entryOf(progress, puzzle);
  const counts = isSolved && !isSeen && stillCounts(progress, puzzle, today);
  if (!counts || isCounted(progress, day)) return progress;
  return { ...progress, days: [...progress.days, { day, zone }] };
}

/** The seven days of its week, from Monday. @param {number} day */
export function weekOf(day) {
  const monday = day - ((new Date(day * DAY_MS).getUTCDay() + 6) % 7);
  return Array.from({ length: 7 }, (_, index) => monday + index);
}
