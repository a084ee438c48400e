// Learn: a copy of the position to try things on, the check's walk, and the walk through the tree.
import { X } from '../../engine/engine.js';
import { withMode } from '../../game/changes.js';
import { playingMode, visitOf } from '../../game/mode.js';
import { gameOf, redo, undo } from '../../game/round.js';

/**
 * @import { Engine, Game, Line, Position } from '../../engine/engine.js'
 * @import { LessonMode, Mode } from '../../game/mode.js'
 * @import { Scene, State } from '../../shell/scene.js'
 * @import { Ask } from '../../engine/answers.js'
 * @typedef {typeof CHAPTERS[number]} Chapter
 * @typedef {{ line: Line, cell: number, counted: number[] }} Look  One step of the check.
 */

export const CHAPTERS = /** @type {const} */ (['state', 'move', 'check', 'draw', 'thinking']);

const SMALL_BOARD = { rows: 3, columns: 3, run: 3, first: X };
/** c2 fills the board, and wins. */
export const BEFORE_NINTH_MOVE = { ...SMALL_BOARD, moves: [0, 1, 4, 2, 5, 3, 7, 6] };
/** Of X's three moves, one draws, one loses and one wins, and alpha-beta has something to skip. */
export const LATE_POSITION = { ...SMALL_BOARD, moves: [0, 1, 3, 5, 7, 8] };
const FEWEST_MOVES_TO_STEP = 5; // any earlier, and a walk takes hundreds of steps

/** @param {Game} game */
export const hasTree = ({ rows, columns }) => rows * columns === 9;

/** @param {Game} game @param {Position} position */
export const isLate = (game, { result }) =>
  hasTree(game) && game.moves.length >= FEWEST_MOVES_TO_STEP && !result;

/**
 * The lesson on a position, with no walk begun.
 * @param {Mode} mode
 * @param {Game & { undone?: number[] }} game
 * @param {Partial<LessonMode>} [more]
 */
export function withLesson(mode, game, more) {
  const { chapter = 'state', isPruned = false } = mode.kind === 'lesson' ? mode : {};
  const players = { names: ['', ''], opponent: /** @type {const} */ ('friend'), side: X };
  const round = { ...gameOf(game), ...players, undone: game.undone ?? [], seed: 0 };
  const from = playingMode(mode);
  return withMode({ kind: 'lesson', round, chapter, isPruned, path: [], from, ...more });
}

/**
 * The position in play, even from a puzzle, whose answer the lesson would give away.
 * @param {State} state
 */
export const gameInPlay = ({ mode, match }) => gameOf((visitOf(mode) ?? match).round);

/**
 * Any tap goes to the engine, which may refuse it.
 * @param {Engine} engine
 * @param {LessonMode} mode
 * @param {number} cell
 */
export function withTap(engine, mode, cell) {
  const game = { ...gameOf(mode.round), moves: [...mode.round.moves, cell] };
  const { refusal } = engine.replay(game);
  return refusal ? withMode({ ...mode, refusal }) : withLesson(mode, game, { refusal });
}

/**
 * The cells that the check looked at, in order: each way from the last move, up to the first that
 * is not part of the streak. It stops at a direction that wins.
 * @param {Position} position
 * @param {number | undefined} last
 * @returns {Look[]}
 */
export const looksAlong = ({ lines }, last = -1) =>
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

/** @param {Game} game @param {number[]} path */
export const along = (game, path) => ({ ...game, moves: [...game.moves, ...path] });

/**
 * The next step of minimax: down into the next move, or else up with a value.
 * @param {Engine} engine
 * @param {LessonMode} mode
 * @returns {Pick<LessonMode, 'path' | 'walk'>}
 */
export function nextStepOf(engine, { round, path, walk }) {
  if (!walk) return { path: [], walk: 'down' };
  if (walk === 'up' && path.length === 0) return { path, walk: undefined };
  const above = walk === 'up' ? path.slice(0, -1) : path;
  const after = walk === 'up' ? path[above.length] : -1;
  const { marks } = engine.read(along(round, above));
  const cell = marks.findIndex((mark, each) => !mark && each > after);
  if (cell < 0) return { path: above, walk: 'up' };
  const isOver = engine.replay(along(round, [...above, cell])).result;
  return { path: [...above, cell], walk: isOver ? 'up' : 'down' };
}

/**
 * @param {Engine} engine
 * @param {LessonMode} mode
 * @param {Position} position
 * @param {Ask} ask
 * @returns {Partial<Scene>}
 */
export function learningOf(engine, { round, chapter, look = -1, path }, position, ask) {
  const now = chapter === 'check' ? looksAlong(position, round.moves.at(-1))[look] : undefined;
  const hasLevels = chapter === 'thinking' && hasTree(round);
  const levels = (hasLevels ? [...path, -1] : []).map((_, depth) =>
    ask('branches', along(round, path.slice(0, depth)), round.moves.length),
  );
  return {
    canMove: position.turn > 0,
    afterUndo: undo(engine, round),
    afterRedo: redo(engine, round),
    look: now,
    levels,
  };
}
