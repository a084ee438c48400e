// A round is a game and the two who play it. Pure transitions: no DOM, no storage.

import { DRAW, gameOf, X } from '../engine/rules.js';
import { otherMark } from '../games/marks.js';

/**
 * @import { Value } from '../engine/engine.js'
 * @import { Game, Rules } from '../engine/rules.js'
 * @typedef {typeof OPPONENTS[number]} Opponent
 * @typedef {typeof LEVELS[number]} Level
 * @typedef {object} Players
 * @property {string[]} names  Of X and O, as typed; may be blank.
 * @property {string[]} [people]  Their ids in the roster, where they are known here.
 * @property {Opponent} opponent
 * @property {number} side  The person's mark against the computer.
 * @property {number} [step]  The strength of Match me, whose level is `matched`.
 * @typedef {Game & Players & { undone: number[], seed: number, coordinates?: 'a0' | 'h8', sgf?: string,
 *   opening?: number, inviter?: number, resigned?: number }} Round
 *   `undone` is what Redo would play, in order. The seed is for the computer's moves, and tells one
 *   round from another. `coordinates` gives its cells other names than its game's.
 *   `sgf` is that record, with its tags and comments. `opening` is how many of the moves were
 *   set out beforehand, and cannot be undone. With a friend, `inviter` is there if that player is O, and
 *   `resigned` is the mark of one who gave up.
 * @typedef {'win' | 'loss' | 'draw'} Ending
 */

export const LEVELS = /** @type {const} */ (['easy', 'medium', 'hard', 'expert', 'matched']);
export const OPPONENTS = /** @type {const} */ (['friend', ...LEVELS]);

/** X, O or DRAW, or 0 if the value is not known. @param {Value} value @param {number} mover */
export const resultFor = (value, mover) =>
  ({ win: mover, loss: otherMark(mover), draw: DRAW, '': 0 })[value];

/**
 * @param {Players} players
 * @param {number} mark  0, for nobody, is not the computer.
 */
export const isComputer = ({ opponent, side }, mark) =>
  opponent !== 'friend' && mark === otherMark(side);

/**
 * A round between two people without names.
 * @param {Game} game
 * @returns {Round}
 */
export const roundOf = (game) => ({
  ...gameOf(game),
  undone: [],
  names: ['', ''],
  opponent: 'friend',
  side: X,
  seed: 0,
});

/** @param {Round} round */
export const allMoves = (round) => [...round.moves, ...round.undone];

/** Those on the board, but for its opening. @param {Round} round */
export const movesMade = ({ moves, opening = 0 }) => moves.length - opening;

/** Who makes the first move after the opening. @param {Pick<Round, 'first' | 'opening'>} round */
export const starterOf = ({ first, opening = 0 }) => (opening % 2 ? otherMark(first) : first);

/**
 * A move that was undone counts: Redo can bring it back.
 * @param {Round} round
 */
export const personHasMoved = (round) =>
  movesMade(round) + round.undone.length > Number(isComputer(round, starterOf(round)));

/** @param {Game} game @param {number} count */
export const isOpeningOf = ({ moves }, count) =>
  Number.isInteger(count) && count >= 0 && count <= moves.length;

/**
 * The round before anyone has moved, with another starter.
 * @template {Round} Some
 * @param {Some} round
 * @param {number} first
 * @returns {Some}
 */
export const restarted = (round, first) => ({
  ...round,
  first,
  moves: allMoves(round).slice(0, round.opening ?? 0),
  undone: [],
});

/**
 * How a round ended for the person at the screen. Between two people there, a win is a win.
 * @param {number} result
 * @param {number} player  Their mark, or 0 for both.
 * @returns {Ending | undefined}
 */
export function endingOf(result, player) {
  if (!result) return;
  if (result === DRAW) return 'draw';
  return player && result !== player ? 'loss' : 'win';
}

/**
 * A score of [X, O, draws] with one more result.
 * @param {number[]} score
 * @param {number} result  0 for none.
 */
export const withResult = (score, result) =>
  score.map((count, index) => (index + 1 === result ? count + 1 : count));

/**
 * The same round with its first `count` moves on the board.
 * @param {Round} round
 * @param {number} count
 * @returns {Round}
 */
export function stepTo(round, count) {
  const all = allMoves(round);
  return { ...round, moves: all.slice(0, count), undone: all.slice(count) };
}

/**
 * The round after a move, or nothing if the move is refused.
 * @param {Rules} rules
 * @param {Round} round
 * @param {number} cell
 */
export function play(rules, round, cell) {
  const undone = round.undone[0] === cell ? round.undone.slice(1) : [];
  const next = { ...round, moves: [...round.moves, cell], undone };
  return rules.accepts(next) ? next : undefined;
}

/**
 * The round at a person's previous turn, if there was one.
 * @param {Rules} rules
 * @param {Round} round
 */
export function undo(rules, round) {
  for (let count = round.moves.length - 1; count >= (round.opening ?? 0); count--) {
    const earlier = stepTo(round, count);
    if (!isComputer(round, rules.replay(earlier).turn)) return earlier;
  }
}

/**
 * The round at a person's next turn, if a move was undone.
 * @param {Rules} rules
 * @param {Round} round
 */
export function redo(rules, round) {
  if (round.undone.length === 0) return;
  const later = stepTo(round, round.moves.length + 1);
  return isComputer(round, rules.replay(later).turn)
    ? stepTo(round, round.moves.length + 2)
    : later;
}
