// How the match, the roster and the recent games are stored. web/docs/storage.md documents the formats.

import { O, X } from '../engine/rules.js';
import { FIRST_RULES, seatsFor } from './match.js';
import { isStep } from './match-me.js';
import {
  upgradeCutRecord,
  upgradeMatch,
  upgradeRecent,
  upgradeRoster,
  withRecordsApart,
} from './migrations.js';
import { mergeRecent } from './recent.js';
import { mergeRosters } from './roster.js';
import { allMoves, isOpeningOf, OPPONENTS } from './round.js';
import { isCount, isDate, isList, isScore, isText, partition } from './schema.js';

/**
 * @import { Rules } from '../engine/rules.js'
 * @import { RatedRound } from './match-me.js'
 * @import { Match } from './match.js'
 * @import { RecentGame } from './recent.js'
 * @import { Person, Roster } from './roster.js'
 * @import { Round } from './round.js'
 * @import { Format } from './schema.js'
 * @import { Pairing } from './scores.js'
 */

const ROUNDS_WORTH_KEEPING = 10;
const LONGEST_SGF = 2 ** 18; // more than the engine ever writes

// These checks may throw, when a part is missing.

/** @param {Rules} rules @param {Round} round */
export const isRound = (rules, round) =>
  isList(round.names, isText, 2) &&
  (round.people === undefined || isList(round.people, isText, 2)) &&
  OPPONENTS.includes(round.opponent) &&
  [X, O].includes(round.side) &&
  [round.inviter, round.resigned].every((mark) => [undefined, X, O].includes(mark)) &&
  isCount(round.seed) &&
  (round.opponent !== 'matched' || isStep(round.step)) &&
  (round.sgf === undefined || (isText(round.sgf) && round.sgf.length <= LONGEST_SGF)) &&
  isList(round.moves, isCount) &&
  isList(round.undone, isCount) &&
  isOpeningOf(round, round.opening ?? 0) &&
  rules.accepts({ ...round, moves: allMoves(round) });

/** @param {unknown} value */
const isPair = (value) =>
  isList(value, isText, 2) && new Set(/** @type {string[]} */ (value)).size === 2;

/** @param {Rules} rules @param {Match} match */
const isMatch = (rules, match) =>
  isRound(rules, match.round) &&
  isPair(match.pair) &&
  isPair(match.round.people) &&
  isText(match.lone) &&
  `${match.round.people}` === `${seatsFor(match, match.round)}` &&
  FIRST_RULES.includes(match.firstRule) &&
  typeof match.begun === 'boolean' &&
  isDate(match.date ?? 0);

/** @param {Person} person */
const isPerson = ({ id, name, date }) => isText(id) && isText(name) && isDate(date);

/** @param {Pairing} pairing */
const isPairing = ({ between, rounds }) =>
  isPair(between) && between[0] < between[1] && Object.values(rounds).every(isScore);

/** @param {RatedRound} ratedRound */
const isRatedRound = ({ seed, person, board, step, points, date }) =>
  isCount(seed) &&
  isText(person) &&
  isText(board) &&
  isStep(step) &&
  [0, 0.5, 1].includes(points) &&
  isDate(date);

/** @param {Rules} rules @param {RecentGame} game */
const isRecentGame = (rules, game) =>
  isRound(rules, game.round) &&
  isDate(game.date) &&
  (game.kind === 'link' ? isScore(game.score) : ['match', 'trial'].includes(game.kind));

/** @type {Format<Roster>} */
const ROSTER_FORMAT = {
  key: 'people',
  version: 3,
  read(_, json) {
    const [people, badPeople] = partition(json.people, isPerson);
    const [pairings, badPairings] = partition(json.pairings, isPairing);
    const [ratedRounds, badRatedRounds] = partition(json.showings ?? [], isRatedRound);
    const { version, joined = [], restarted = [] } = json;
    if (!isList(joined, isPair) || !isList(restarted, isText)) return false;
    const roster = { people, joined, pairings, restarted, ratedRounds };
    return {
      value: version < 3 ? upgradeRoster(roster) : roster,
      skipped: { people: badPeople, pairings: badPairings, ratedRounds: badRatedRounds },
    };
  },
  write: (roster, { people = [], pairings = [], ratedRounds = [] }) => ({
    people: [...roster.people, ...people],
    pairings: [...roster.pairings, ...pairings],
    showings: [...roster.ratedRounds, ...ratedRounds],
    joined: roster.joined,
    restarted: roster.restarted,
  }),
  merge: (_, ours, theirs) => mergeRosters(ours, theirs),
  problems: { damaged: 'peopleUnreadable', newer: 'peopleUnreadable' },
  isEssential: true,
  isWorthKeeping: ({ pairings }) =>
    pairings.some(({ rounds }) => Object.keys(rounds).length >= ROUNDS_WORTH_KEEPING),
};

/** @type {Format<RecentGame[]>} */
const RECENT_FORMAT = {
  key: 'recent',
  version: 4,
  read(rules, json) {
    const [sound, skipped] = partition(json.games, (game) => isRecentGame(rules, game));
    const games = sound.map((game) => upgradeCutRecord(rules, game));
    const reading = json.version === 1 ? upgradeRecent(rules, games) : { value: games };
    return {
      ...(json.version < 4 ? withRecordsApart(reading) : reading),
      skipped: { games: skipped },
    };
  },
  write: (recent, { games = [] }) => ({ games: [...recent, ...games] }),
  merge: mergeRecent,
  problems: { damaged: 'recentUnreadable', newer: 'recentUnreadable' },
  isEssential: true,
};

/** @type {Format<RecentGame[]>} */
const VIEWED_FORMAT = {
  ...RECENT_FORMAT,
  key: 'viewed',
  version: 1,
  read(rules, json) {
    const [value, games] = partition(json.games, (game) => isRecentGame(rules, game));
    return { value, skipped: { games } };
  },
  isEssential: false,
  isOptional: true,
};

/** @type {Format<Match>} */
const MATCH_FORMAT = {
  key: 'match',
  version: 4,
  read(rules, { version, showValues, unfiled = [], ...json }) {
    if (!isList(unfiled, (game) => isRecentGame(rules, game))) return false;
    const value = version < 4 ? { ...json, hasOldGuests: true } : json;
    const others = unfiled.length > 0 ? { recent: unfiled } : undefined;
    const reading = version === 1 ? upgradeMatch(json) : { value, others };
    return reading && isMatch(rules, reading.value) && reading;
  },
  write: (match) => match,
  // There is one board. The other's round and result come with its recent games and its roster.
  merge: (_, ours) => ours,
  problems: { damaged: 'saveDamaged', newer: 'saveNewer' },
  isEssential: true,
};

export const GAME_FORMATS = {
  roster: ROSTER_FORMAT,
  recent: RECENT_FORMAT,
  viewed: VIEWED_FORMAT,
  match: MATCH_FORMAT,
};
