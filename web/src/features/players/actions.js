import { withNewRound } from '../../model/changes.js';
import { nameOf, withCurrentNames, withoutScore, withPerson } from '../../model/roster.js';
import { isComputer } from '../../model/round.js';
import { newId } from '../../model/seed.js';
import { choicesFor } from './choosing.js';

/**
 * @import { Change, State } from '../feature.js'
 * @import { Entry } from './choosing.js'
 */

/**
 * A corrected name changes nothing else. Other people, or the same two on other sides, get a new
 * round and the score that is theirs.
 * @param {State} state
 * @param {(Entry | undefined)[]} entries  For X and O; nothing, for a field that was left alone.
 * @returns {Change | undefined}
 */
export function changePlayers(state, entries) {
  const { match, time } = state;
  const own = entries.map((entry, index) =>
    isComputer(match.round, index + 1) ? undefined : entry,
  );
  const choices = choicesFor(state, own).map(({ name, person = newId() }) => ({
    id: person,
    name,
    date: time,
  }));
  const people = choices.map(({ id }) => id);
  if (people[0] === people[1]) return; // another tab has just seated them opposite
  const roster = choices
    .filter(({ id, name }, index) => own[index] && name !== (nameOf(state.roster, id) ?? ''))
    .reduce(withPerson, state.roster);
  if (`${people}` !== `${match.round.people}`)
    return withNewRound({ ...state, roster }, { people });
  return { roster, match: { ...match, round: withCurrentNames(roster, match.round) } };
}

/** @param {State} state @returns {Change} */
export const begin = ({ match }) => ({ match: { ...match, begun: true } });

/**
 * Clears one score. A round in play stays; a finished one is part of the score.
 * @param {State} state
 * @param {import('../../model/roster.js').Matchup} matchup  Whose score the player agreed to clear.
 * @returns {Change}
 */
export function restart(state, matchup) {
  const { rules, match } = state;
  const { people, variant } = match.round;
  const isTheirs = matchup.variant === variant && matchup.people.every((id) => people.includes(id));
  const next =
    isTheirs && rules.replay(match.round).result ? withNewRound(state) : { roster: state.roster };
  return { ...next, roster: withoutScore(next.roster, matchup) };
}
