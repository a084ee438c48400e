// A match is the player's own run of rounds, with its settings and scores. Pure transitions.
//
// A round belongs to the players who began it: other players get a new one. Its result joins the
// stored score only when it leaves the board, and until then is added for display. So Undo takes it
// off again, and nothing can be counted twice.
import { O, X } from '../engine/engine.js';
import { OPPONENTS, otherMark, personHasMoved, withResult } from './round.js';

/**
 * @import { Board } from '../engine/engine.js'
 * @import { Opponent, Players, Round } from './round.js'
 * @typedef {typeof FIRST_RULES[number]} FirstRule
 * @typedef {object} Match
 * @property {Round} round
 * @property {FirstRule} firstRule
 * @property {Record<string, number[]>} scores  By opponent: [X, O, draws] with a friend, and
 *   [person, computer, draws] otherwise.
 * @property {boolean} begun  Whether the names form has given way to the stats.
 * @property {boolean} showValues
 * @property {number} [replaced]  The seed of an unfinished round that Undo would bring back.
 */

export const FIRST_RULES = /** @type {const} */ (['random', 'alternate', 'x', 'o']);

/** @param {number} seed */
const drawnMark = (seed) => (seed % 2 ? O : X);

/** @param {number} seed @returns {Match} */
export const newMatch = (seed) => ({
  round: {
    ...{ rows: 3, columns: 3, run: 3, first: drawnMark(seed), moves: [], undone: [] },
    ...{ names: ['', ''], opponent: 'friend', side: X, seed },
  },
  firstRule: 'random',
  scores: Object.fromEntries(OPPONENTS.map((opponent) => [opponent, [0, 0, 0]])),
  begun: false,
  showValues: false,
});

/**
 * Turns a stored score into [X, O, draws], or back.
 * @param {Players} players
 * @param {number[]} score
 */
const seated = ({ opponent, side }, [first, second, draws]) =>
  opponent !== 'friend' && side === O ? [second, first, draws] : [first, second, draws];

/**
 * [X, O, draws] against an opponent, the round on the board included if it is theirs.
 * @param {Match} match
 * @param {number} result  Of that round; 0 while in play.
 */
export function scoreOf({ round, scores }, result, opponent = round.opponent) {
  const score = seated({ ...round, opponent }, scores[opponent]);
  return withResult(score, opponent === round.opponent ? result : 0);
}

/** @param {Match} match @param {number} seed */
function nextStarter({ firstRule, round }, seed) {
  if (firstRule === 'x') return X;
  if (firstRule === 'o') return O;
  if (!personHasMoved(round)) return round.first; // that round was never played
  return firstRule === 'alternate' ? otherMark(round.first) : drawnMark(seed);
}

/**
 * Puts another round on the board, and counts the one that leaves.
 * @param {Match} match
 * @param {number} result  Of the one that leaves.
 * @param {Round} round
 * @returns {Match}
 */
export function replaceRound(match, result, round) {
  const old = match.round;
  const scores = { ...match.scores, [old.opponent]: seated(old, scoreOf(match, result)) };
  const unfinished = result ? undefined : old.seed;
  return { ...match, round, scores, replaced: personHasMoved(old) ? unfinished : match.replaced };
}

/**
 * @param {Match} match
 * @param {number} result
 * @param {number} seed
 * @param {Partial<Board & Players>} changes
 */
export function nextRound(match, result, seed, changes = {}) {
  const first = nextStarter(match, seed);
  return replaceRound(match, result, {
    ...match.round,
    ...changes,
    seed,
    first,
    moves: [],
    undone: [],
  });
}

/**
 * Another board, opponent or side starts a new round. The same again changes nothing.
 * @param {Match} match
 * @param {number} result
 * @param {number} seed
 * @param {Partial<Board & Players>} changes
 */
export function changeSetup(match, result, seed, changes) {
  const isSame = Object.entries(changes).every(
    ([key, value]) => match.round[/** @type {keyof Round} */ (key)] === value,
  );
  return isSame ? match : nextRound(match, result, seed, changes);
}

/**
 * A new name changes nothing else. Two friends who trade marks start afresh, and take their wins along.
 * @param {Match} match
 * @param {number} result
 * @param {number} seed
 * @param {string[]} names
 * @returns {Match}
 */
export function rename(match, result, seed, names) {
  const { round } = match;
  const hasMoved = round.names.some(
    (name, index) => name && name !== names[index] && name === names[1 - index],
  );
  if (!hasMoved || round.opponent !== 'friend') return { ...match, round: { ...round, names } };
  const next = nextRound(match, result, seed, { names });
  const [x, o, draws] = next.scores.friend;
  return { ...next, scores: { ...next.scores, friend: [o, x, draws] } };
}

/**
 * The rule applies at once unless that would spoil a round.
 * @param {Match} match
 * @param {FirstRule} firstRule
 * @returns {Match}
 */
export function changeFirstRule(match, firstRule) {
  const changed = { ...match, firstRule };
  const { round } = match;
  const starterStays = personHasMoved(round) || nextStarter(changed, round.seed) === round.first;
  return starterStays ? changed : nextRound(changed, 0, round.seed);
}

/**
 * Clears the score against one opponent. A round in play stays; a finished one is part of the score.
 * @param {Match} match
 * @param {number} result
 * @param {number} seed
 * @param {Opponent} opponent
 * @returns {Match}
 */
export function restartStats(match, result, seed, opponent) {
  const next = result && opponent === match.round.opponent ? nextRound(match, result, seed) : match;
  return { ...next, scores: { ...next.scores, [opponent]: [0, 0, 0] } };
}
