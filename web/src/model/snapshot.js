// All that the page stores, taken as a whole: for a backup, and for a tab that could not save.

import { recentWithRound, rosterWithRound } from './changes.js';
import { upgradeSeats } from './migrations.js';
import { continues, isSameGame, unscored } from './recent.js';
import { idIn } from './roster.js';
import { withResult } from './round.js';
import { withEntered } from './scores.js';
import { withPeopleAs } from './seats.js';

/**
 * @import { GamesState } from './changes.js'
 * @import { RecentGame } from './recent.js'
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

/**
 * The scores follow each round whose account in the other list has taken the place of ours.
 * @param {GamesState} games
 * @param {RecentGame[]} ours
 */
function rescored({ rules, roster, recent }, ours) {
  const known = new Set(ours.map(({ round }) => round.seed));
  const replaced = recent.filter(
    (game) => game.kind === 'match' && known.has(game.round.seed) && !ours.includes(game),
  );
  return replaced.reduce((scores, { round }) => {
    const people = round.people?.map((id) => idIn(roster, id)) ?? [];
    const score = withResult([0, 0, 0], rules.replay(round).result);
    const isPair = people.length === 2 && people[0] !== people[1];
    return isPair
      ? withEntered(scores, { ...round, people }, round.seed.toString(36), score)
      : scores;
  }, roster);
}

/**
 * Nothing changes the round on the board, so another account of it is kept unscored.
 * @param {StoredState} state
 * @param {RecentGame} game
 */
function besideBoard({ match: { round } }, game) {
  const own = { kind: /** @type {const} */ ('match'), round };
  return isSameGame(own, game) && !continues(own, game) ? unscored(game) : game;
}

/** @param {StoredState} state @param {Fields} fields @returns {Fields} */
export function mergedWith(state, fields) {
  /** @type {RecentGame[] | undefined} */
  const recent = fields.recent;
  /** @type {Fields} */
  const theirs = {
    ...fields,
    ...(recent && { recent: recent.map((game) => besideBoard(state, game)) }),
  };
  const merged = Object.fromEntries(
    Object.entries(state.formats)
      .filter(([field]) => field in theirs)
      .map(([field, { merge }]) => [field, merge(state.rules, state[field], theirs[field])]),
  );
  // The other side may have joined two people, or have a later spelling of a name.
  const roster = rescored({ ...state, ...merged }, state.recent);
  const games = upgradeSeats({ ...state, ...merged, roster });
  return { ...merged, ...withPeopleAs(games, (id) => idIn(games.roster, id)) };
}
