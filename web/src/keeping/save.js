// The saved match as text. README.md documents the format.
import { O, X } from '../engine/engine.js';
import { FIRST_RULES } from '../model/match.js';
import { allMoves, OPPONENTS } from '../model/round.js';

/**
 * @import { Engine } from '../engine/engine.js'
 * @import { Match } from '../model/match.js'
 */

const VERSION = 1;

/** @param {Match} match */
export function writeSave({ round: { names, opponent, side, seed, ...round }, ...rest }) {
  return JSON.stringify({ version: VERSION, names, opponent, side, seed, round, ...rest });
}

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * @param {unknown} value
 * @param {(item: unknown) => boolean} isValid
 * @param {number} [length]
 */
const isList = (value, isValid, length) =>
  Array.isArray(value) && value.every(isValid) && value.length === (length ?? value.length);

/**
 * May throw, when a part is missing.
 * @param {Engine} engine
 * @param {Match} match
 */
const isSound = (engine, { round, ...match }) =>
  isList(round.names, (name) => typeof name === 'string', 2) &&
  OPPONENTS.includes(round.opponent) &&
  FIRST_RULES.includes(match.firstRule) &&
  [X, O].includes(round.side) &&
  isCount(round.seed) &&
  isList([match.begun, match.showValues], (flag) => typeof flag === 'boolean') &&
  OPPONENTS.every((opponent) => isList(match.scores[opponent], isCount, 3)) &&
  isList(round.moves, isCount) &&
  isList(round.undone, isCount) &&
  !engine.replay({ ...round, moves: allMoves(round) }).refusal;

/**
 * @param {Engine} engine
 * @param {string} text
 * @returns {Match | 'saveDamaged' | 'saveNewer'}
 */
export function readSave(engine, text) {
  try {
    const { version, names, opponent, side, seed, round, ...rest } = JSON.parse(text);
    const match = { ...rest, round: { ...round, names, opponent, side, seed } };
    if (version > VERSION) return 'saveNewer';
    return version === VERSION && isSound(engine, match) ? match : 'saveDamaged';
  } catch {
    return 'saveDamaged';
  }
}
