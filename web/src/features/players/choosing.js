// Who is meant by a name that was typed: the same person, someone known, or someone new.
import { rosterWithRound } from '../../model/changes.js';
import { comparable } from '../../model/labels.js';
import { nameOf } from '../../model/roster.js';
import { LEVELS, personHasMoved } from '../../model/round.js';

/**
 * @import { State } from '../feature.js'
 *
 * @typedef {object} Entry  What was put into one field of the names form.
 * @property {string} name
 * @property {string} [person]  If they were picked from those on offer.
 * @property {boolean} [isCorrection]  If the player has said whether it is.
 *
 * @typedef {object} Choice
 * @property {string} name
 * @property {string} [person]  Nothing, for someone new.
 * @property {boolean} [isOpen]  Whether it could as well be a correction as someone new.
 * @property {boolean} [isSame]  Whether it is then taken as a correction.
 */

/**
 * Everyone who has played here, the latest first. Two may share a name, after a backup from another
 * browser, or have none. Each of those has a `number`, from 1.
 * @param {State} state
 */
export function peopleIn(state) {
  const { match, recent } = state;
  const roster = rosterWithRound(state);
  const ids = [
    ...(personHasMoved(match.round) ? match.round.people : []),
    ...recent.flatMap(({ kind, round }) => (kind === 'match' && round.people) || []),
    ...roster.pairings.flatMap(({ between }) => between),
  ];
  const people = [...new Set(ids)]
    .filter((id) => id && !LEVELS.some((level) => level === id))
    .map((id) => ({ id, name: nameOf(roster, id) ?? '' }));
  return people.map((person) => {
    const namesakes = people.filter(({ name }) => comparable(name) === comparable(person.name));
    const ids = namesakes.map(({ id }) => id).sort();
    return { ...person, number: ids.length > 1 ? ids.indexOf(person.id) + 1 : 0 };
  });
}

/**
 * Whether one name is likely to be another, mended: made longer or shorter, with two letters
 * swapped, or with one letter changed among five or more. Dad and Dan, or Mark and Mary, are two people.
 * @param {string} before
 * @param {string} after
 */
function looksMended(before, after) {
  const [short, long] = [before, after]
    .map((name) => [...comparable(name).normalize('NFD').replace(/\p{M}/gu, '')])
    .sort((one, other) => one.length - other.length);
  const first = short.findIndex((letter, index) => letter !== long[index]);
  if (first < 0) return short.length > 0;
  /** @param {string[]} letters @param {number} skipped */
  const rest = (letters, skipped) => letters.slice(first + skipped).join('');
  const isSwap = short[first] === long[first + 1] && short[first + 1] === long[first];
  if (isSwap && rest(short, 2) === rest(long, 2)) return true;
  return (
    rest(short, 0) === rest(long, 1) || (short.length >= 5 && rest(short, 1) === rest(long, 1))
  );
}

/**
 * @param {State} state
 * @param {(Entry | undefined)[]} entries  For X and O; nothing, for a field that was left alone.
 * @returns {Choice[]}
 */
export function choicesFor(state, entries) {
  const { match, roster } = state;
  const { people, names } = match.round;
  const played = peopleIn(state);

  /** @param {Entry | undefined} entry @param {number} seat @returns {Choice | undefined} */
  function known(entry, seat) {
    if (!entry) return { name: names[seat], person: people[seat] };
    if (entry.person) return { name: entry.name, person: entry.person };
    const isCalled = (/** @type {string} */ name) => comparable(name) === comparable(entry.name);
    if (isCalled(names[seat])) return { name: entry.name, person: people[seat] };
    // Of two namesakes, it is the one who has a score against the player opposite.
    const hasScore = (/** @type {{ id: string }} */ { id }) =>
      id !== people[1 - seat] &&
      roster.pairings.some(
        ({ between }) => between.includes(id) && between.includes(people[1 - seat]),
      );
    const others = [
      { id: people[1 - seat], name: names[1 - seat] },
      ...played.filter(hasScore),
      ...played,
    ];
    const other = entry.name && others.find(({ name }) => isCalled(name));
    return other ? { name: other.name, person: other.id } : undefined;
  }

  const found = entries.map(known);
  return found.map((choice, seat) => {
    if (choice) return choice;
    const { name, isCorrection } = /** @type {Entry} */ (entries[seat]);
    const person = people[seat];
    // Someone may have been named here, and have no score to show for it.
    const newcomer = roster.people.find(
      (each) => name && comparable(each.name) === comparable(name),
    )?.id;
    if (found[1 - seat]?.person === person) return { name, person: newcomer };
    // Nothing is at stake in naming someone nameless, or someone who has yet to play.
    if (!names[seat] || !(match.begun || played.some(({ id }) => id === person)))
      return { name, person };
    const isSame = isCorrection ?? looksMended(names[seat], name);
    return { name, person: isSame ? person : newcomer, isOpen: true, isSame };
  });
}
