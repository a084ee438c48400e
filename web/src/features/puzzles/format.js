// How the progress in puzzles is stored, and merged with a backup's. web/docs/storage.md documents the format.
import { isCount, isList, partition } from '../../model/schema.js';

/** @import { Entry, LocalDate, Progress } from './progress.js' */

/** @param {Entry} ours @param {Entry} theirs @returns {Entry} */
function mergeEntries(ours, theirs) {
  /** @param {Entry} entry */
  const rank = ({ isSolved, isHelped }) => (isSolved ? 2 + Number(!isHelped) : 0);
  if (ours.isSolved || theirs.isSolved) return rank(theirs) > rank(ours) ? theirs : ours;
  const misses = Math.max(ours.misses ?? 0, theirs.misses ?? 0) || undefined;
  return { ...theirs, ...ours, line: ours.line ?? theirs.line, misses };
}

/** @param {LocalDate[]} ours @param {LocalDate[]} theirs */
function mergeDays(ours, theirs) {
  const known = new Set(ours.map(({ day }) => day));
  return [...ours, ...theirs.filter(({ day }) => !known.has(day))];
}

/** @type {import('../../model/schema.js').Format<Progress>} */
export const PROGRESS_FORMAT = {
  key: 'puzzles',
  version: 1,
  read(_, /** @type {Progress} */ json) {
    const [entries, puzzles] = partition(
      Object.entries(json.puzzles),
      ([, entry]) => isList(entry.line ?? [], isCount) && isCount(entry.misses ?? 0),
    );
    const [dates, days] = partition(json.days, ({ day, zone }) =>
      isList([day, zone], Number.isFinite),
    );
    return {
      value: { puzzles: Object.fromEntries(entries), days: dates },
      skipped: { puzzles, days },
    };
  },
  write: (progress, { puzzles = [], days = [] }) => ({
    puzzles: { ...Object.fromEntries(puzzles), ...progress.puzzles },
    days: [...progress.days, ...days],
  }),
  merge(_, ours, theirs) {
    const merged = Object.entries(theirs.puzzles).map(([key, entry]) => [
      key,
      mergeEntries(ours.puzzles[key] ?? {}, entry),
    ]);
    return {
      puzzles: { ...ours.puzzles, ...Object.fromEntries(merged) },
      days: mergeDays(ours.days, theirs.days),
    };
  },
  problems: { damaged: 'progressUnreadable', newer: 'progressUnreadable' },
  isWorthKeeping: ({ days }) => days.length > 0,
};
