// How the match, the roster and the recent games are stored. web/docs/storage.md documents the formats.
import { O, X } from '../engine/rules.js';
import { FIRST_RULES, seatsFor } from './match.js';
import { isStep } from './match-me.js';
import { upgradeCutRecord, upgradeMatch, upgradeRecent } from './migrations.js';
import { mergeRecent } from './recent.js';
import { mergeRosters } from './roster.js';
import { allMoves, isOpeningOf, OPPONENTS } from './round.js';
import { isCount, isDate, isList, isScore, isText, partition } from './schema.js';

/**
 * @import { Rules } from '../engine/rules.js'
 * @import { RatedRound } from './match-me.js'
 * @import { Match } from './match.js'
 * @import { RecentGame } from './recent.js'
 * @import { Pairing, Person, Roster } from './roster.js'
 * @import { Round } from './round.js'
 * @import { Format } from './schema.js'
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
  isCount(round.seed) &&
  (round.opponent !== 'matched' || isStep(round.step)) &&
  (round.sgf === undefined || (isText(round.sgf) && round.sgf.length <= LONGEST_SGF)) &&
  isList(round.moves, isCount) &&
  isList(round.undone, isCount) &&
  isOpeningOf(round, round.opening ?? 0) &&
  !rules.replay({ ...round, moves: allMoves(round) }).refusal;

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
  version: 2,
  read(_, json) {
    const [people, badPeople] = partition(json.people, isPerson);
    const [pairings, badPairings] = partition(json.pairings, isPairing);
    const [ratedRounds, badRatedRounds] = partition(json.showings ?? [], isRatedRound);
    return {
      value: { people, pairings, ratedRounds },
      skipped: { people: badPeople, pairings: badPairings, ratedRounds: badRatedRounds },
    };
  },
  write: (roster, { people = [], pairings = [], ratedRounds = [] }) => ({
    people: [...roster.people, ...people],
    pairings: [...roster.pairings, ...pairings],
    ...(roster.ratedRounds.length + ratedRounds.length > 0 && {
      showings: [...roster.ratedRounds, ...ratedRounds],
    }),
  }),
  merge: (_, ours, theirs) => mergeRosters(ours, theirs),
  problems: { damaged: 'peopleUnreadable', newer: 'peopleUnreadable' },
  isWorthKeeping: ({ pairings }) =>
    pairings.some(({ rounds }) => Object.keys(rounds).length >= ROUNDS_WORTH_KEEPING),
};

/** @type {Format<RecentGame[]>} */
const RECENT_FORMAT = {
  key: 'recent',
  version: 3,
  read(rules, json) {
    const [sound, skipped] = partition(json.games, (game) => isRecentGame(rules, game));
    const games = sound.map((game) => upgradeCutRecord(rules, game));
    const reading = json.version === 1 ? upgradeRecent(rules, games) : { value: games };
    return { ...reading, skipped: { games: skipped } };
  },
  write: (recent, { games = [] }) => ({ games: [...recent, ...games] }),
  merge: mergeRecent,
  problems: { damaged: 'recentUnreadable', newer: 'recentUnreadable' },
  needs: ['roster', 'series'],
};

/** @type {Format<Match>} */
const MATCH_FORMAT = {
  key: 'match',
  version: 3,
  read(rules, { version, showValues, ...json }) {
    const reading = version === 1 ? upgradeMatch(json) : { value: json };
    return reading && isMatch(rules, reading.value) && reading;
  },
  write: (match) => match,
  // There is one board. The other's round and result come with its recent games and its roster.
  merge: (_, ours) => ours,
  problems: { damaged: 'saveDamaged', newer: 'saveNewer' },
  needs: ['roster', 'recent'], // a round that leaves is safe before the match lets go of it
};

export const GAME_FORMATS = { roster: ROSTER_FORMAT, recent: RECENT_FORMAT, match: MATCH_FORMAT };
