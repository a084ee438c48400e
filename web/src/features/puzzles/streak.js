// A streak is a run of consecutive dates that count. It is worked out, and never stored.

/** @import { LocalDate, Progress } from './progress.js' */

const SUMMER_TIME_MINUTES = 60;

/**
 * A journey across time zones can skip one date.
 * @param {LocalDate} earlier
 * @param {LocalDate} later
 */
function adjoins(earlier, later) {
  const isJourney = Math.abs(later.zone - earlier.zone) > SUMMER_TIME_MINUTES;
  return later.day - earlier.day <= (isJourney ? 2 : 1);
}

/** @param {LocalDate[]} days */
function runsIn(days) {
  /** @type {{ last: LocalDate, length: number }[]} */
  const runs = [];
  for (const date of [...days].sort((one, other) => one.day - other.day)) {
    const run = runs.at(-1);
    if (run && adjoins(run.last, date)) Object.assign(run, { last: date, length: run.length + 1 });
    else runs.push({ last: date, length: 1 });
  }
  return runs;
}

/** @param {{ length: number }[]} runs */
const longest = (runs) => Math.max(0, ...runs.map(({ length }) => length));

/**
 * The run that today can still carry on. It may already hold tomorrow, from a friend further east.
 * @param {Progress} progress
 * @param {LocalDate} today
 */
export function streakOf({ days }, today) {
  const runs = runsIn(days.filter(({ day }) => day <= today.day + 1));
  return longest(runs.filter(({ last }) => adjoins(last, today)));
}

/** @param {Progress} progress */
export const bestRunOf = ({ days }) => longest(runsIn(days));
