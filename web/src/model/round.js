// A table is two players and the round between them. Pure transitions: no DOM, no storage.

/**
 * @import { Engine, Game } from '../engine/engine.js'
 * @typedef {Game & { undone: number[] }} Round  `undone` is what Redo would play, in order.
 * @typedef {typeof OPPONENTS[number]} Opponent
 * @typedef {object} Table
 * @property {string[]} names  Of X and O, as typed; may be blank.
 * @property {Opponent} opponent
 * @property {number} side  The person's mark against the computer.
 * @property {number} seed  For the computer's moves in this round.
 * @property {Round} round
 */

/** A person, or one of the engine's levels. */
export const OPPONENTS = /** @type {const} */ (['friend', 'easy', 'medium', 'hard', 'expert']);

/** @param {number} mark */
export const otherMark = (mark) => 3 - mark;

/**
 * @param {Table} table
 * @param {number} mark  0, for nobody, is not the computer.
 */
export const isComputer = (table, mark) =>
  table.opponent !== 'friend' && mark === otherMark(table.side);

/**
 * The same round with its first `count` moves on the board.
 * @param {Round} round
 * @param {number} count
 * @returns {Round}
 */
export function stepTo(round, count) {
  const all = [...round.moves, ...round.undone];
  return { ...round, moves: all.slice(0, count), undone: all.slice(count) };
}

/**
 * The round after a move, or nothing if the move is refused.
 * @param {Engine} engine
 * @param {Round} round
 * @param {number} cell
 */
export function play(engine, round, cell) {
  const undone = round.undone[0] === cell ? round.undone.slice(1) : [];
  const next = { ...round, moves: [...round.moves, cell], undone };
  return engine.replay(next).refusal ? undefined : next;
}

/**
 * The round at a person's previous turn, if there was one.
 * @param {Engine} engine
 * @param {Table} table
 */
export function undo(engine, table) {
  for (let count = table.round.moves.length - 1; count >= 0; count--) {
    const round = stepTo(table.round, count);
    if (!isComputer(table, engine.replay(round).turn)) return round;
  }
}

/**
 * The round at a person's next turn, if a move was undone.
 * @param {Engine} engine
 * @param {Table} table
 */
export function redo(engine, table) {
  const { moves, undone } = table.round;
  if (undone.length === 0) return;
  const round = stepTo(table.round, moves.length + 1);
  return isComputer(table, engine.replay(round).turn) ? stepTo(round, moves.length + 2) : round;
}
