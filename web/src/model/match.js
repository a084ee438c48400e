// A match is the player's own run of rounds, with its settings and scores. Pure transitions.
//
// A result joins the stored score only when the next round starts, and until then is added for
// display. So Undo takes it off again, and nothing can be counted twice.
import { DRAW, O, X } from '../engine/engine.js';
import { isComputer, OPPONENTS, otherMark } from './round.js';

/**
 * @import { Board } from '../engine/engine.js'
 * @import { Opponent, Round } from './round.js'
 * @typedef {typeof FIRST_RULES[number]} FirstRule
 * @typedef {object} Match
 * @property {Round} round
 * @property {FirstRule} firstRule
 * @property {Record<string, number[]>} scores  By opponent: [X, O, draws] with a friend, and
 *   [person, computer, draws] otherwise.
 * @property {boolean} begun  Whether the names form has given way to the stats.
 * @property {boolean} showValues
 */

export const FIRST_RULES = /** @type {const} */ (['random', 'alternate', 'x', 'o']);

/** @param {number} seed */
const drawnMark = (seed) => (seed % 2 ? O : X);

/** @param {number} seed @returns {Match} */
export const newMatch = (seed) => ({
  round: {
    rows: 3,
    columns: 3,
    run: 3,
    first: drawnMark(seed),
    moves: [],
    undone: [],
    names: ['', ''],
    opponent: 'friend',
    side: X,
    seed,
  },
  firstRule: 'random',
  scores: Object.fromEntries(OPPONENTS.map((opponent) => [opponent, [0, 0, 0]])),
  begun: false,
  showValues: false,
});

/**
 * Where a result is counted in a score.
 * @param {Match} match
 * @param {number} result
 */
export function placeOf(match, result) {
  const swapped = match.round.opponent !== 'friend' && match.round.side === O && result !== DRAW;
  return (swapped ? otherMark(result) : result) - 1;
}

/**
 * @param {Match} match
 * @param {number} result  Of the round on the board; 0 while in play.
 */
export const scoreOf = (match, result) =>
  match.scores[match.round.opponent].map((count, place) =>
    result && place === placeOf(match, result) ? count + 1 : count,
  );

/** @param {Match} match */
const personHasMoved = (match) =>
  match.round.moves.length > (isComputer(match.round, match.round.first) ? 1 : 0);

/** @param {Match} match @param {number} seed */
function nextStarter(match, seed) {
  if (match.firstRule === 'x') return X;
  if (match.firstRule === 'o') return O;
  if (!personHasMoved(match)) return match.round.first; // that round was never played
  return match.firstRule === 'alternate' ? otherMark(match.round.first) : drawnMark(seed);
}

/**
 * @param {Match} match
 * @param {number} result
 * @param {number} seed
 * @param {Board} board
 * @returns {Match}
 */
export const nextRound = (match, result, seed, { rows, columns, run } = match.round) => ({
  ...match,
  scores: { ...match.scores, [match.round.opponent]: scoreOf(match, result) },
  round: {
    ...match.round,
    seed,
    rows,
    columns,
    run,
    first: nextStarter(match, seed),
    moves: [],
    undone: [],
  },
});

/**
 * A round in play goes on with the new players. A finished one is counted for the old.
 * @param {Match} match @param {number} result @param {number} seed
 * @param {{ opponent: Opponent } | { side: number }} seats @returns {Match}
 */
export function changeSeats(match, result, seed, seats) {
  const onlyComputerMoved = match.round.moves.length > 0 && !personHasMoved(match);
  const next = result || onlyComputerMoved ? nextRound(match, result, seed) : match;
  return { ...next, round: { ...next.round, ...seats } };
}

/**
 * The rule applies at once unless that would spoil a round.
 * @param {Match} match
 * @param {FirstRule} firstRule
 * @returns {Match}
 */
export function changeFirstRule(match, firstRule) {
  const changed = { ...match, firstRule };
  const starterStays =
    personHasMoved(match) || nextStarter(changed, match.round.seed) === match.round.first;
  return starterStays ? changed : nextRound(changed, 0, match.round.seed);
}

/**
 * Clears the board, and the score against this opponent.
 * @param {Match} match
 * @param {number} seed
 * @returns {Match}
 */
export const restartStats = (match, seed) => ({
  ...nextRound(match, 0, seed),
  scores: { ...match.scores, [match.round.opponent]: [0, 0, 0] },
});
