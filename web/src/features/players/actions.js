// Seating, naming, joining and removing people. Nothing here guesses: the player has said what is meant.

import { recentWithRound, rosterWithRound, withNewRound } from '../../model/changes.js';
import { nameOf, personCalled, withJoined, withoutPerson, withPerson } from '../../model/roster.js';
import { isComputer } from '../../model/round.js';
import { havePlayed, shareScore, withRestart } from '../../model/scores.js';
import { withPeopleAs } from '../../model/seats.js';
import { newId } from '../../model/seed.js';

/**
 * @import { Matchup } from '../../model/scores.js'
 * @import { Change, State } from '../feature.js'
 */

/** @param {State} state @param {number} seat  0 for X, and 1 for O. */
export const occupantOf = ({ match }, seat) => match.round.people[seat];

/** @param {State} state @param {string} id */
export const hasResults = (state, id) => havePlayed(rosterWithRound(state), id);

/**
 * Two who have played each other are two people.
 * @param {State} state
 * @param {string} one
 * @param {string} other
 */
export const mayJoin = (state, one, other) =>
  !havePlayed(rosterWithRound(state), one, other) &&
  !recentWithRound(state).some(
    ({ kind, round }) => kind === 'match' && [one, other].every((id) => round.people?.includes(id)),
  );

/**
 * Other people get a new round, and the score that is theirs. Someone who sits opposite changes sides.
 * @param {State} state
 * @param {number} seat
 * @param {string} id
 * @returns {Change}
 */
export function seatPerson(state, seat, id) {
  const { round } = state.match;
  if (round.people[seat] === id || isComputer(round, seat + 1)) return {};
  const people = round.people.map((each, index) => {
    if (index === seat) return id;
    return each === id ? round.people[seat] : each;
  });
  return withNewRound(state, { people });
}

/**
 * Gives all of one person's results and rounds to another.
 * @param {State} state
 * @param {string} former
 * @param {string} kept
 * @returns {Change}
 */
export function join(state, former, kept) {
  if (!mayJoin(state, former, kept)) return {};
  const roster = withJoined(state.roster, former, kept);
  return withPeopleAs({ ...state, roster }, (id) => (id === former ? kept : id));
}

/**
 * The person of that name, who is added if they are new.
 * @param {State} state
 * @param {string} name
 */
function withNamed({ roster, time }, name) {
  const known = personCalled(roster, name);
  const id = known?.id ?? newId();
  return { id, roster: known ? roster : withPerson(roster, { id, name, date: time }) };
}

/**
 * Whether the player must be asked if the results of the seat's guest belong to the name typed there.
 * @param {State} state
 * @param {number} seat
 * @param {string} name
 */
export function mustAsk(state, seat, name) {
  const guest = occupantOf(state, seat);
  const { id } = withNamed(state, name);
  return !nameOf(state.roster, guest) && hasResults(state, guest) && mayJoin(state, guest, id);
}

/**
 * Seats the person of a name. A guest with no results hands over the round on the board.
 * @param {State} state
 * @param {number} seat
 * @param {string} name
 * @param {boolean} [takesResults]  The player's answer, if they had to be asked.
 * @returns {Change}
 */
export function seatName(state, seat, name, takesResults) {
  const { id, roster } = withNamed(state, name);
  const named = { ...state, roster };
  const guest = occupantOf(state, seat);
  const isFree = !nameOf(roster, guest) && !state.match.round.people.includes(id);
  if (isFree && takesResults && mayJoin(state, guest, id)) return join(named, guest, id);
  if (!isFree || hasResults(state, guest)) return { roster, ...seatPerson(named, seat, id) };
  const { match } = withPeopleAs(named, (each) => (each === guest ? id : each));
  return { roster, match };
}

/**
 * A guest who is given a name becomes a person, with their results. A name that someone else has
 * changes nothing: that is for `join`.
 * @param {State} state
 * @param {string} id
 * @param {string} name
 * @returns {Change}
 */
export function rename(state, id, name) {
  if ((personCalled(state.roster, name)?.id ?? id) !== id) return {};
  const kept = nameOf(state.roster, id) ? id : newId();
  const roster = withPerson(state.roster, { id: kept, name, date: state.time });
  if (kept !== id) return join({ ...state, roster }, id, kept);
  return withPeopleAs({ ...state, roster }, (each) => each);
}

/**
 * Their scores go. Their rounds stay in Recent games, unscored.
 * @param {State} state
 * @param {string} id
 * @returns {Change}
 */
export function remove(state, id) {
  const isPlaying = state.match.round.people.includes(id);
  const left = { ...state, ...(isPlaying && withNewRound(state)) };
  const roster = withoutPerson(left.roster, id);
  return withPeopleAs({ ...left, roster }, (each) => (each === id ? '' : each));
}

/** @param {State} state @returns {Change} */
export const begin = ({ match }) => ({ match: { ...match, begun: true } });

/**
 * Clears one score. A round in play stays, and a finished one is part of the score.
 * @param {State} state
 * @param {Matchup} matchup  Whose score the player agreed to clear.
 * @returns {Change}
 */
export function restart(state, matchup) {
  const { round } = state.match;
  const isCounted = shareScore(matchup, round) && state.rules.replay(round).result;
  const next = isCounted ? withNewRound(state) : { roster: state.roster };
  return { ...next, roster: withRestart(next.roster, matchup) };
}
