// Finding a puzzle: a rung of the ladder, a day's, or any position.
import { gameOf } from '../../engine/engine.js';

/**
 * @import { Engine, Game, Puzzle } from '../../engine/engine.js'
 * @import { Progress } from './progress.js'
 * @typedef {Puzzle & { key: string }} KnownPuzzle  The key names its position.
 */

/** @param {Engine} engine @param {Puzzle} puzzle @returns {KnownPuzzle} */
function withKey(engine, puzzle) {
  const { rows, columns, run, turn, marks } = engine.read(puzzle.game);
  return { ...puzzle, key: `${rows}x${columns}/${run}/${turn}/${marks.join('')}` };
}

/** @param {Engine} engine @param {number} day */
export const dailyOf = (engine, day) => withKey(engine, engine.daily(day));

/** @type {KnownPuzzle[] | undefined} */
let rungs;

/** @param {Engine} engine */
export const ladderOf = (engine) =>
  (rungs ??= engine.ladder().map((rung) => withKey(engine, rung)));

/**
 * The first rung after `from` that is not solved; failing that, the first of all.
 * @param {Engine} engine
 * @param {Progress} progress
 */
export function nextRung(engine, progress, from = 0) {
  const ladder = ladderOf(engine);
  const inOrder = [...ladder.slice(from), ...ladder];
  return inOrder.find(({ key }) => !progress.puzzles[key]?.isSolved) ?? inOrder[0];
}

/**
 * A position from a link or a review. It may be one of ours.
 * @param {Engine} engine
 * @param {Game} game
 * @param {number} today
 */
export function puzzleAt(engine, game, today) {
  const puzzle = withKey(engine, { game: gameOf(game) });
  const ours = [dailyOf(engine, today), ...ladderOf(engine)];
  return ours.find(({ key }) => key === puzzle.key) ?? puzzle;
}
