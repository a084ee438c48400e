import { withNewRound, withSetup } from '../../model/changes.js';
import { nameOf, withCurrentNames, withoutScore, withPerson } from '../../model/roster.js';
import { isComputer, otherMark } from '../../model/round.js';
import { newId } from '../../model/seed.js';
import { choicesFor } from './choosing.js';

/**
 * @import { Change, Now } from '../feature.js'
 * @import { Entry } from './choosing.js'
 */

/**
 * A corrected name changes nothing else. Other people, or the same two on other sides, get a new
 * round and the score that is theirs.
 * @param {Now} now
 * @param {(Entry | undefined)[]} entries  For X and O; nothing, for a field that was left alone.
 * @returns {Change | undefined}
 */
export function changePlayers(now, entries) {
  const { match, time } = now;
  const own = entries.map((entry, index) =>
    isComputer(match.round, index + 1) ? undefined : entry,
  );
  const choices = choicesFor(now, own).map(({ name, person = newId() }) => ({
    id: person,
    name,
    date: time,
  }));
  const people = choices.map(({ id }) => id);
  if (people[0] === people[1]) return; // another tab has just seated them opposite
  const roster = choices
    .filter(({ id, name }, index) => own[index] && name !== (nameOf(now.roster, id) ?? ''))
    .reduce(withPerson, now.roster);
  if (`${people}` !== `${match.round.people}`) return withNewRound({ ...now, roster }, { people });
  return { roster, match: { ...match, round: withCurrentNames(roster, match.round) } };
}

/** @param {Now} now @returns {Change} */
export const begin = ({ match }) => ({ match: { ...match, begun: true } });

/** @param {Now} now @returns {Change} */
export const swapSides = (now) => withSetup(now, { side: otherMark(now.match.round.side) });

/**
 * Clears one score. A round in play stays; a finished one is part of the score.
 * @param {Now} now
 * @param {import('../../model/roster.js').Rivalry} rivalry  Whose score the player agreed to clear.
 * @returns {Change}
 */
export function restart(now, rivalry) {
  const { engine, match } = now;
  const { people, variant } = match.round;
  const isTheirs = rivalry.variant === variant && rivalry.people.every((id) => people.includes(id));
  const next =
    isTheirs && engine.replay(match.round).result ? withNewRound(now) : { roster: now.roster };
  return { ...next, roster: withoutScore(next.roster, rivalry) };
}
