// All that the page stores, taken as a whole: for a backup, and for a tab that could not save.
import { recentWithRound, rosterWithRound } from './changes.js';
import { withCurrentNames } from './roster.js';

/**
 * @import { GamesNow } from './changes.js'
 * @import { Fields, Format } from './schema.js'
 * @typedef {GamesNow & Fields & { formats: Record<string, Format<any>> }} StoredNow
 */

/**
 * The round on the board is among the scores and the recent games, so that a merge cannot lose it.
 * @param {StoredNow} now
 * @returns {Fields}
 */
export const snapshotOf = (now) => ({
  ...Object.fromEntries(Object.keys(now.formats).map((field) => [field, now[field]])),
  roster: rosterWithRound(now),
  recent: recentWithRound(now),
});

/** @param {StoredNow} now @param {Fields} theirs @returns {Fields} */
export function mergedWith(now, theirs) {
  const merged = Object.fromEntries(
    Object.entries(now.formats)
      .filter(([field]) => field in theirs)
      .map(([field, { merge }]) => [field, merge(now.engine, now[field], theirs[field])]),
  );
  // The other side may have a later spelling of a name that is on the board.
  const round = withCurrentNames(merged.roster ?? now.roster, now.match.round);
  return round === now.match.round ? merged : { ...merged, match: { ...now.match, round } };
}
