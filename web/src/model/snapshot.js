// All that the page stores, taken as a whole: for a backup, and for a tab that could not save.

import { recentWithRound, rosterWithRound } from './changes.js';
import { upgradeSeats } from './migrations.js';
import { idIn } from './roster.js';
import { withPeopleAs } from './seats.js';

/**
 * @import { GamesState } from './changes.js'
 * @import { Fields, Format } from './schema.js'
 * @typedef {GamesState & Fields & { formats: Record<string, Format<any>> }} StoredState
 */

/**
 * The round on the board is among the scores and the recent games, so that a merge cannot lose it.
 * @param {StoredState} state
 * @returns {Fields}
 */
export const snapshotOf = (state) => ({
  ...Object.fromEntries(Object.keys(state.formats).map((field) => [field, state[field]])),
  roster: rosterWithRound(state),
  recent: recentWithRound(state),
});

/** @param {StoredState} state @param {Fields} theirs @returns {Fields} */
export function mergedWith(state, theirs) {
  const merged = Object.fromEntries(
    Object.entries(state.formats)
      .filter(([field]) => field in theirs)
      .map(([field, { merge }]) => [field, merge(state.rules, state[field], theirs[field])]),
  );
  // The other side may have joined two people, or have a later spelling of a name.
  const games = upgradeSeats({ ...state, ...merged });
  return { ...merged, ...withPeopleAs(games, (id) => idIn(games.roster, id)) };
}
