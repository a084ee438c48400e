// The saved match and the recent games, as text. README.md documents the formats.
import { O, X } from '../engine/engine.js';
import { isCount, isList } from './format.js';
import { FIRST_RULES } from './match.js';
import { allMoves, OPPONENTS } from './round.js';

/**
 * @import { Engine } from '../engine/engine.js'
 * @import { Format } from './format.js'
 * @import { Match } from './match.js'
 * @import { RecentGame } from './recent.js'
 * @import { Round } from './round.js'
 */

const SAVE_VERSION = 1;
const RECENT_VERSION = 1;

/** @param {Match} match */
export function writeSave({ round: { names, opponent, side, seed, ...round }, ...rest }) {
  return JSON.stringify({ version: SAVE_VERSION, names, opponent, side, seed, round, ...rest });
}

/** @param {RecentGame[]} games */
export const writeRecent = (games) => JSON.stringify({ version: RECENT_VERSION, games });

// The next three may throw, when a part is missing.

/** @param {Engine} engine @param {Round} round */
const isRound = (engine, round) =>
  isList(round.names, (name) => typeof name === 'string', 2) &&
  OPPONENTS.includes(round.opponent) &&
  [X, O].includes(round.side) &&
  isCount(round.seed) &&
  isList(round.moves, isCount) &&
  isList(round.undone, isCount) &&
  !engine.replay({ ...round, moves: allMoves(round) }).refusal;

/** @param {Engine} engine @param {Match} match */
const isMatch = (engine, match) =>
  isRound(engine, match.round) &&
  FIRST_RULES.includes(match.firstRule) &&
  isList([match.begun, match.showValues], (flag) => typeof flag === 'boolean') &&
  OPPONENTS.every((opponent) => isList(match.scores[opponent], isCount, 3));

/** @param {Engine} engine @param {RecentGame} game */
const isRecentGame = (engine, game) =>
  isRound(engine, game.round) &&
  isCount(new Date(game.date).getTime()) &&
  (game.kind === 'link' ? isList(game.score, isCount, 3) : ['match', 'trial'].includes(game.kind));

/**
 * @param {Engine} engine
 * @param {string} text
 * @returns {Match | 'saveDamaged' | 'saveNewer'}
 */
export function readSave(engine, text) {
  try {
    const { version, names, opponent, side, seed, round, ...rest } = JSON.parse(text);
    const match = { ...rest, round: { ...round, names, opponent, side, seed } };
    if (version > SAVE_VERSION) return 'saveNewer';
    return version === SAVE_VERSION && isMatch(engine, match) ? match : 'saveDamaged';
  } catch {
    return 'saveDamaged';
  }
}

/**
 * @param {Engine} engine
 * @param {string} text
 * @returns {RecentGame[] | 'recentUnreadable'}
 */
export function readRecent(engine, text) {
  try {
    /** @type {{ version: number, games: RecentGame[] }} */
    const { version, games } = JSON.parse(text);
    const isSound = version === RECENT_VERSION && games.every((game) => isRecentGame(engine, game));
    return isSound ? games : 'recentUnreadable';
  } catch {
    return 'recentUnreadable';
  }
}

/** @type {Format<Match>} */
export const MATCH_FORMAT = { key: 'match', read: readSave, write: writeSave };

/** @type {Format<RecentGame[]>} */
export const RECENT_FORMAT = { key: 'recent', read: readRecent, write: writeRecent };
