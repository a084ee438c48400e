// The lesson's two walks: the check a cell at a time, and minimax a move at a time.
import { after } from '../../engine/engine.js';

/**
 * @import { Engine, Game, Line, Position } from '../../engine/engine.js'
 * @import { Lesson } from './actions.js'
 * @typedef {{ line: Line, cell: number, counted: number[] }} CheckStep
 */

const FEWEST_MOVES_TO_STEP = 5; // any earlier, and a walk takes hundreds of steps

/** @param {Position} position */
export const hasTree = ({ marks }) => marks.length === 9;

/** @param {Game} game @param {Position} position */
export const isLate = (game, position) =>
  hasTree(position) && game.moves.length >= FEWEST_MOVES_TO_STEP && !position.result;

/**
 * The cells that the check looked at, in order: each way from the last move, up to the first that
 * is not part of the streak. It stops at a direction that wins.
 * @param {Position} position
 * @param {number | undefined} last
 * @returns {CheckStep[]}
 */
export const checkSteps = ({ lines }, last = -1) =>
  lines.slice(0, lines.findIndex(({ wins }) => wins) + 1 || undefined).flatMap((line) => {
    const { cells, from, to } = line;
    const [start, middle, end] = [from, last, to].map((cell) => cells.indexOf(cell));
    const behind = cells.slice(Math.max(start - 1, 0), middle).reverse();
    const walked = [...behind, ...cells.slice(middle + 1, end + 2)];
    const streak = cells.slice(start, end + 1);
    return walked.map((cell, index) => {
      const counted = [last, ...walked.slice(0, index + 1)].filter((each) => streak.includes(each));
      return { line, cell, counted };
    });
  });

/**
 * The next step of minimax: down into the next move, or else up with a value.
 * @param {Engine} engine
 * @param {Lesson} lesson
 * @returns {Pick<Lesson, 'path' | 'walk'>}
 */
export function nextTreeStep(engine, { round, path, walk }) {
  if (!walk) return { path: [], walk: 'down' };
  if (walk === 'up' && path.length === 0) return { path, walk: undefined };
  const above = walk === 'up' ? path.slice(0, -1) : path;
  const lastTried = walk === 'up' ? path[above.length] : -1;
  const cell = engine.read(after(round, ...above)).legal.find((each) => each > lastTried);
  if (cell === undefined) return { path: above, walk: 'up' };
  const isOver = engine.replay(after(round, ...above, cell)).result;
  return { path: [...above, cell], walk: isOver ? 'up' : 'down' };
}
