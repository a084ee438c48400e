// The one place that knows what earlier releases stored, and brings it up to date.
//
// Every id here follows from what was stored, so upgrading the same text twice adds nothing.

import { comparable } from './labels.js';
import { seatsFor } from './match.js';
import { roundsPlayed } from './outside.js';
import { EMPTY_ROSTER, GUESTS, idIn, nameOf, withJoined, withPerson } from './roster.js';
import { isComputer } from './round.js';
import { isScore } from './schema.js';
import { havePlayed, withEntered } from './scores.js';

/**
 * @import { Rules } from '../engine/rules.js'
 * @import { Games } from './changes.js'
 * @import { Match } from './match.js'
 * @import { RecentGame } from './recent.js'
 * @import { Roster } from './roster.js'
 * @import { Reading } from './schema.js'
 * @import { Pairing } from './scores.js'
 */

/** @type {import('./round.js').Opponent[]} */
const OLD_LEVELS = ['easy', 'medium', 'hard', 'expert'];
/** Version 1 kept one score for every board, and it stays with Classic. */
const CLASSIC = { rows: 3, columns: 3, run: 3 };

/**
 * The same name is the same person. An id is blank where there is no name to go by.
 * @param {string[]} names
 */
function idsFor(names) {
  const [x, o] = names.map((name) => name && `name:${comparable(name)}`);
  return [x, o === x ? '' : o];
}

/**
 * A person who is listed already keeps that spelling, which is the later one.
 * @param {Roster} roster
 * @param {string[]} ids
 * @param {string[]} names
 * @param {number} date
 */
const withNamed = (roster, ids, names, date) =>
  ids.reduce(
    (all, id, index) =>
      id && names[index] && !nameOf(all, id)
        ? withPerson(all, { id, name: names[index], date })
        : all,
    roster,
  );

/** Version 1 knew names, but no people. @param {any} json @returns {Reading<Match> | false} */
export function upgradeMatch({ names, opponent, side, seed, round, scores, ...settings }) {
  if (!['friend', ...OLD_LEVELS].every((each) => isScore(scores[each]))) return false;
  const key = `before:${seed}`;
  const pair = idsFor(names).map(
    (id, index) => id || (names[index] ? `${key}:${index + 1}` : GUESTS[index]),
  );
  // The scores against the computer were shown under this person's name.
  const lone = pair[side - 1];
  let roster = withEntered(
    withNamed(EMPTY_ROSTER, pair, names, 1),
    { ...CLASSIC, people: pair },
    key,
    scores.friend,
  );
  for (const level of OLD_LEVELS)
    roster = withEntered(
      roster,
      { ...CLASSIC, people: [lone, level] },
      `${key}:${level}`,
      scores[level],
    );
  const people = seatsFor({ pair, lone }, { opponent, side });
  return {
    value: { ...settings, round: { ...round, names, opponent, side, seed, people }, pair, lone },
    others: { roster },
  };
}

/**
 * Games by link become series. Their finished rounds stay in the list too.
 * @param {Rules} rules
 * @param {RecentGame[]} games
 * @returns {Reading<RecentGame[]>}
 */
export function upgradeRecent(rules, games) {
  const links = games.filter((game) => game.kind === 'link');
  let roster = EMPTY_ROSTER;

  /** @param {RecentGame} game @returns {RecentGame | []} */
  function upgraded(game) {
    const { kind, round, date } = game;
    if (kind === 'trial') return game;
    if (kind === 'match') {
      const names = round.names.map((name, index) => (isComputer(round, index + 1) ? '' : name));
      const ids = idsFor(names);
      roster = withNamed(roster, ids, names, 0); // the match's spelling is the later
      const people = ids.map((id, index) => (isComputer(round, index + 1) ? round.opponent : id));
      return { ...game, round: { ...round, people } };
    }
    if (rules.replay(round).result) return game;
    const wasLeftBehind = links.some(
      (other) => other.round.seed === round.seed && roundsPlayed(other) > roundsPlayed(game),
    );
    return wasLeftBehind ? { kind: 'trial', round, date } : [];
  }
  const value = games.flatMap(upgraded);
  return { value, others: { roster, series: links } };
}

/**
 * A round of version 1 does not say who its nameless players were. They become those who sit there
 * in the match, so this step needs both formats.
 * @param {Pick<Games, 'match' | 'recent'>} games
 */
function withEverySeatTaken({ match, recent }) {
  /** @param {RecentGame} game */
  const hasEmptySeat = ({ kind, round }) => kind === 'match' && !round.people?.every(Boolean);
  if (!recent.some(hasEmptySeat)) return recent;
  return recent.map((game) => {
    if (!hasEmptySeat(game)) return game;
    const { round } = game;
    const present = seatsFor(match, round).map((id, index, both) =>
      round.people?.includes(id) ? both[1 - index] : id,
    );
    const people = present.map((id, index) => round.people?.[index] || id);
    return { ...game, round: { ...round, people } };
  });
}

/**
 * Before version 4 of the match, each browser drew its own ids for the nameless players. Those who
 * are seated become the guests of their seats.
 * @param {Pick<Games, 'match' | 'recent' | 'roster'>} games
 */
export function upgradeSeats(games) {
  const { hasOldGuests, ...match } = games.match;
  let { roster } = games;
  for (const [seat, id] of hasOldGuests ? match.pair.entries() : []) {
    const name = nameOf(roster, id) ?? match.round.names[match.round.people.indexOf(id)];
    const isNameless = !name && idIn(roster, id) === id && !GUESTS.includes(id);
    if (isNameless && !havePlayed(roster, id, GUESTS[seat]))
      roster = withJoined(roster, id, GUESTS[seat]);
  }
  return { roster, match: hasOldGuests ? match : games.match, recent: withEverySeatTaken(games) };
}

/**
 * Before version 3 of the people, two could share a name, Exactly five had a score apart, and the
 * totals of a version 1 match shared one key.
 * @param {Roster} roster
 */
export function upgradeRoster(roster) {
  /** @param {Pairing} pairing */
  function upgraded({ between, variant, rounds }) {
    const level = OLD_LEVELS.find((each) => between.includes(each));
    const keyed = Object.entries(rounds).map(([key, score]) => [
      level && key.startsWith('before:') ? `${key}:${level}` : key,
      score,
    ]);
    const game = variant && { variant: variant === 'exact' ? 'five' : variant };
    return { between, ...game, rounds: Object.fromEntries(keyed) };
  }
  const named = roster.people
    .filter(({ name }) => name)
    .sort((one, other) => one.date - other.date);
  return named.reduce(withPerson, {
    ...roster,
    people: [],
    pairings: roster.pairings.map(upgraded),
  });
}

/**
 * Before version 4 of the recent games, the records that were opened stood among them.
 * @param {Reading<RecentGame[]>} reading
 * @returns {Reading<RecentGame[]>}
 */
export function withRecordsApart({ value, others }) {
  const viewed = value.filter(({ round }) => round.sgf && round.opponent === 'friend');
  return { value: value.filter((game) => !viewed.includes(game)), others: { ...others, viewed } };
}

/** @param {string} letter */
const indexOfLetter = (letter) => letter.charCodeAt(0) - 'a'.charCodeAt(0);

/**
 * Before exactly five was played, a record that went on past six in a row was kept with a classic
 * round that stopped there. Such a round becomes the whole game. Those records have no variations,
 * and are read here by a pattern because the rules alone cannot read SGF.
 * @param {Rules} rules
 * @param {RecentGame} game
 * @returns {RecentGame}
 */
export function upgradeCutRecord(rules, game) {
  const { round } = game;
  if (!round.sgf || round.variant || round.sgf.includes('](;')) return game;
  const moves = [...round.sgf.matchAll(/;[BW]\[([a-t])([a-t])\]/g)].map(
    ([, column, row]) => indexOfLetter(row) * round.columns + indexOfLetter(column),
  );
  const whole = { ...round, variant: /** @type {const} */ ('exact'), moves, undone: [] };
  const wasCut =
    moves.length > round.moves.length &&
    round.moves.every((cell, index) => cell === moves[index]) &&
    rules.replay(round).result > 0 &&
    rules.accepts(whole);
  return wasCut ? { ...game, round: whole } : game;
}
