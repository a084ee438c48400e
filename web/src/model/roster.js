// The people who play here, with their scores. Pure transitions.
//
// A name means one person, in any letter case. A player without a name is a guest, and is not listed.

import { comparable } from './labels.js';
import { mergeRatedRounds } from './match-me.js';
import { havePlayed, roundsUnknownTo, withIds } from './scores.js';

/**
 * @import { RatedRound } from './match-me.js'
 * @import { Round } from './round.js'
 * @import { Pairing } from './scores.js'
 */

/**
 * @typedef {object} Person
 * @property {string} id
 * @property {string} name
 * @property {number} date  When that spelling was chosen.
 *
 * @typedef {object} Roster
 * @property {Person[]} people
 * @property {[string, string][]} joined  Each former id, with the id of the person that it now means.
 * @property {Pairing[]} pairings
 * @property {string[]} restarted  The keys of the rounds that a restart took out of their score.
 * @property {RatedRound[]} ratedRounds  The rounds against Match me, the latest first.
 */

/** The guests of X's seat and O's. Every browser uses these ids, so a backup's guests match by seat. */
export const GUESTS = ['guest1', 'guest2'];

/** @type {Roster} */
export const EMPTY_ROSTER = {
  people: [],
  joined: [],
  pairings: [],
  restarted: [],
  ratedRounds: [],
};

/** Whom an id means today. @param {Roster} roster @param {string} id */
export const idIn = ({ joined }, id) => joined.find(([former]) => former === id)?.[1] ?? id;

/** A guest has none. @param {Roster} roster @param {string} id */
export function nameOf(roster, id) {
  const present = idIn(roster, id);
  return roster.people.find((person) => person.id === present)?.name;
}

/** @param {Roster} roster @param {string} name */
export const personCalled = ({ people }, name) =>
  people.find((person) => comparable(person.name) === comparable(name));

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

/**
 * Adds or renames a person. If someone else has that name, it gets a number, as in "Ann (2)".
 * @param {Roster} roster
 * @param {Person} person
 * @returns {Roster}
 */
export function withPerson(roster, { id, name, date }) {
  const others = { ...roster, people: roster.people.filter((person) => person.id !== id) };
  let free = name;
  for (let number = 2; personCalled(others, free); number++) free = `${name} (${number})`;
  // A new spelling must count as the later one, whatever the clock says.
  const before = roster.people.find((person) => person.id === id)?.date ?? -1;
  const person = { id, name: free, date: Math.max(date, before + 1) };
  return { ...roster, people: [...others.people, person] };
}

/**
 * Gives one person's results to another. The two must not have played each other.
 * @param {Roster} roster
 * @param {string} former
 * @param {string} kept
 * @returns {Roster}
 */
export function withJoined(roster, former, kept) {
  const idOf = (/** @type {string} */ id) => (id === former ? kept : id);
  /** @type {Roster['joined']} A seat's guest starts afresh, so that id keeps its meaning. */
  const added = GUESTS.includes(former) ? [] : [[former, kept]];
  return {
    ...roster,
    people: roster.people.filter(({ id }) => id !== former),
    joined: [...roster.joined, ...added].map(([from, to]) => [from, idOf(to)]),
    pairings: withIds(roster.pairings, idOf),
    ratedRounds: roster.ratedRounds.map((rated) => ({ ...rated, person: idOf(rated.person) })),
  };
}

/**
 * Takes a person out, with all their scores.
 * @param {Roster} roster
 * @param {string} id
 * @returns {Roster}
 */
export const withoutPerson = (roster, id) => ({
  ...roster,
  people: roster.people.filter((person) => person.id !== id),
  joined: roster.joined.filter(([, kept]) => kept !== id),
  pairings: roster.pairings.filter(({ between }) => !between.includes(id)),
  ratedRounds: roster.ratedRounds.filter(({ person }) => person !== id),
});

/**
 * Adds the rounds that we lack. People match by identity, and then by name. Two who have played each
 * other are never taken for one.
 * @param {Roster} ours
 * @param {Roster} theirs
 * @returns {Roster}
 */
export function mergeRosters(ours, theirs) {
  const added = roundsUnknownTo(ours.pairings, theirs.pairings);
  const parted = added.flatMap(({ between: [one, other] }) =>
    idIn(ours, one) === idIn(ours, other) ? [one, other] : [],
  );
  let roster = { ...ours, joined: ours.joined.filter(([former]) => !parted.includes(former)) };
  const idOf = (/** @type {string} */ id) => idIn(roster, id);
  const rated = theirs.ratedRounds.map((each) => ({ ...each, person: idOf(each.person) }));
  roster = {
    ...roster,
    pairings: withIds([...ours.pairings, ...added], idOf),
    restarted: [...new Set([...ours.restarted, ...theirs.restarted])],
    ratedRounds: mergeRatedRounds(ours.ratedRounds, rated),
  };

  /** Returns whether the two are now one. @param {string} former @param {string} kept */
  function join(former, kept) {
    if (former !== kept && havePlayed(roster, former, kept)) return false;
    if (former !== kept) roster = withJoined(roster, former, kept);
    return true;
  }
  for (const [former, kept] of theirs.joined)
    if (idOf(former) === former && !GUESTS.includes(former)) join(former, idOf(kept));
  // Those whom we know come first, since a new spelling may free a name or take one.
  const known = new Map(roster.people.map(({ id, date }) => [id, date]));
  for (const person of theirs.people)
    if (person.date > (known.get(person.id) ?? Infinity)) roster = withPerson(roster, person);
  for (const person of theirs.people.filter(({ id }) => !known.has(id) && idOf(id) === id)) {
    const namesake = personCalled(roster, person.name);
    if (!namesake || !join(person.id, namesake.id)) roster = withPerson(roster, person);
  }
  return roster;
}
