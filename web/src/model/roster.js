// The people who have played here, and the score of each pairing. Pure transitions.
//
// A score is kept as the result of each round, under that round's seed. So a round can be entered
// any number of times, by two tabs or by a backup, and still counts once.
import { mergeRatedRounds } from './match-me.js';

/**
 * @import { RatedRound } from './match-me.js'
 * @import { Round } from './round.js'
 *
 * @typedef {object} Person
 * @property {string} id
 * @property {string} name
 * @property {number} date  Of that spelling.
 *
 * @typedef {object} Pairing
 * @property {string[]} between  Two people's ids, or an id and a level, in sorted order.
 * @property {string} [variant]  Each game has a score of its own.
 * @property {Record<string, number[]>} rounds  Each as wins in that order, and then draws.
 *
 * @typedef {{ people: string[], variant?: string }} Matchup  Whose score is meant, X's id first, and at what.
 *
 * @typedef {object} Roster
 * @property {Person[]} people  A person without a name is not listed.
 * @property {Pairing[]} pairings
 * @property {RatedRound[]} ratedRounds  Against Match me, the latest first.
 */

/** @type {Roster} */
export const EMPTY_ROSTER = { people: [], pairings: [], ratedRounds: [] };

/** @param {Roster} roster @param {string} id */
export const nameOf = ({ people }, id) => people.find((person) => person.id === id)?.name;

/**
 * A round whose people are called what they are called today.
 * @template {Round} Some
 * @param {Roster} roster
 * @param {Some} round
 * @returns {Some}
 */
export function withCurrentNames(roster, round) {
  const names = round.names.map(
    (name, index) => nameOf(roster, round.people?.[index] ?? '') ?? name,
  );
  return names.every((name, index) => name === round.names[index]) ? round : { ...round, names };
}

/** @param {Roster} roster @param {Person} person @returns {Roster} */
export function withPerson(roster, person) {
  // A new spelling must count as the later one, whatever the clock says.
  const before = roster.people.find(({ id }) => id === person.id)?.date ?? -1;
  const dated = { ...person, date: Math.max(person.date, before + 1) };
  return { ...roster, people: [dated, ...roster.people.filter(({ id }) => id !== person.id)] };
}

/** @param {Matchup} matchup @returns {(pairing: Pairing) => boolean} */
const isOf =
  ({ people, variant }) =>
  (pairing) =>
    pairing.variant === variant && people.every((id) => pairing.between.includes(id));

/**
 * Turns a score of X, O and draws into a pairing's order, or back.
 * @param {string[]} players
 * @param {number[]} score
 */
const inOrder = ([x, o], [first, second, draws]) =>
  x < o ? [first, second, draws] : [second, first, draws];

/** X's wins, O's wins and draws. @param {Roster} roster @param {Matchup} matchup */
export function scoreBetween({ pairings }, matchup) {
  const rounds = Object.values(pairings.find(isOf(matchup))?.rounds ?? {});
  const total = [0, 1, 2].map((index) => rounds.reduce((sum, round) => sum + round[index], 0));
  return inOrder(matchup.people, total);
}

/** @param {Roster} roster @param {Matchup} matchup @returns {Roster} */
export const withoutScore = (roster, matchup) => ({
  ...roster,
  pairings: roster.pairings.filter((pairing) => !isOf(matchup)(pairing)),
});

/**
 * Enters what one round added to a score, in place of whatever was entered for it before.
 * @param {Roster} roster
 * @param {Matchup} matchup
 * @param {string} key
 * @param {number[]} score  All zeros, to take the round out.
 * @returns {Roster}
 */
export function withEntered(roster, matchup, key, score) {
  const { people, variant } = matchup;
  const { [key]: before, ...rounds } = roster.pairings.find(isOf(matchup))?.rounds ?? {};
  if (score.some(Boolean)) rounds[key] = inOrder(people, score);
  else if (!before) return roster;
  const pairing = { between: [...people].sort(), ...(variant && { variant }), rounds };
  return { ...roster, pairings: [pairing, ...withoutScore(roster, matchup).pairings] };
}

/** @param {Roster} ours @param {Roster} theirs @returns {Roster} */
export function mergeRosters(ours, theirs) {
  const people = new Map(ours.people.map((person) => [person.id, person]));
  for (const person of theirs.people)
    if (person.date > (people.get(person.id)?.date ?? -1)) people.set(person.id, person);
  /** @param {Pairing} pairing */
  const keyOf = ({ between, variant }) => `${between} ${variant}`;
  const pairings = new Map(ours.pairings.map((pairing) => [keyOf(pairing), pairing]));
  for (const pairing of theirs.pairings) {
    const rounds = { ...pairing.rounds, ...pairings.get(keyOf(pairing))?.rounds };
    pairings.set(keyOf(pairing), { ...pairing, rounds });
  }
  const ratedRounds = mergeRatedRounds(ours.ratedRounds, theirs.ratedRounds);
  return { people: [...people.values()], pairings: [...pairings.values()], ratedRounds };
}
