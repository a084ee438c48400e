// A puzzle in play: opening it, a move, the answer to that move, and what the scene shows of it.
import { withMode } from '../../game/changes.js';
import { playingMode } from '../../game/mode.js';
import { gameOf, play } from '../../game/round.js';
import { withEntry, withSolved } from './progress.js';

/**
 * @import { Engine, Game, Position, Puzzle, Reply } from '../../engine/engine.js'
 * @import { PuzzleMode } from '../../game/mode.js'
 * @import { Scene, State } from '../../shell/scene.js'
 * @import { Ask } from '../../engine/answers.js'
 * @typedef {Puzzle & { key: string }} KnownPuzzle  The key names its position.
 */

/** @param {Engine} engine @param {Puzzle} puzzle @returns {KnownPuzzle} */
function withKey(engine, puzzle) {
  const { rows, columns, run } = puzzle.game;
  const { turn, marks } = engine.read(puzzle.game);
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
 * @param {State} state
 */
export function nextRung(engine, { progress }, from = 0) {
  const ladder = ladderOf(engine);
  const inOrder = [...ladder.slice(from), ...ladder];
  return inOrder.find(({ key }) => !progress.puzzles[key]?.isSolved) ?? inOrder[0];
}

/**
 * A position from a link or a review. It may be one of ours.
 * @param {Engine} engine
 * @param {State} state
 * @param {Game} game
 */
export function puzzleAt(engine, { today }, game) {
  const puzzle = withKey(engine, { game: gameOf(game) });
  const ours = [dailyOf(engine, today.day), ...ladderOf(engine)];
  return ours.find(({ key }) => key === puzzle.key) ?? puzzle;
}

/**
 * Opens a puzzle where it was left.
 * @param {Engine} engine
 * @param {State} state
 * @param {KnownPuzzle} puzzle
 * @returns {Partial<State>}
 */
export function withPuzzle(engine, { mode, progress }, puzzle, isFromReview = false) {
  const review = isFromReview && mode.kind === 'review' ? mode : undefined;
  const { game, key } = puzzle;
  const resumed = { ...game, moves: [...game.moves, ...(progress.puzzles[key]?.line ?? [])] };
  const { turn } = engine.replay(game);
  const { refusal, turn: next } = engine.replay(resumed);
  const round = {
    ...(!refusal && next === turn ? resumed : game),
    undone: [],
    names: ['', ''],
    opponent: /** @type {const} */ ('expert'),
    side: turn,
    seed: 0,
  };
  return {
    ...withMode({ kind: 'puzzle', puzzle, round, review, from: playingMode(mode) }),
    puzzle,
  };
}

/**
 * The moves made since the puzzle's position.
 * @param {PuzzleMode} mode
 */
const lineOf = ({ round, puzzle }) => round.moves.slice(puzzle.game.moves.length);

/**
 * The puzzle with a line of moves that have been accepted, and answered.
 * @param {State} state
 * @param {PuzzleMode} mode
 * @param {number[]} line
 * @returns {Partial<State> & { mode: PuzzleMode }}
 */
export function withLine({ progress }, mode, line) {
  const { game, key } = mode.puzzle;
  const round = { ...mode.round, moves: [...game.moves, ...line] };
  return {
    ...withMode(mode),
    mode: { ...mode, round },
    progress: withEntry(progress, key, { line: line.length > 0 ? line : undefined }),
  };
}

/** @param {State} state @param {PuzzleMode} mode */
export function withStepBack(state, mode) {
  const line = lineOf(mode);
  return withLine(state, { ...mode, isShowing: false }, line.slice(0, line.length % 2 ? -1 : -2));
}

/**
 * The player's move, or the solution's. Unless it ends the puzzle, it stands until it is judged.
 * @param {Engine} engine
 * @param {State} state
 * @param {PuzzleMode} mode
 * @param {number} cell
 * @returns {Partial<State>}
 */
export function withAttempt(engine, { progress, today }, mode, cell) {
  const round = play(engine, mode.round, cell);
  if (!round) return { mode: { ...mode, isShowing: false } };
  const isSolved = engine.replay(round).result === round.side;
  return {
    ...withMode({ ...mode, round }),
    progress: isSolved ? withSolved(progress, mode.puzzle, today.zone) : progress,
    played: mode.isShowing ? undefined : round, // the solution earns no confetti
  };
}

/** @param {State} state @param {PuzzleMode} mode @param {Reply} reply @returns {Partial<State>} */
export function withReply(state, mode, { judgement, cell }) {
  const line = lineOf(mode);
  if (judgement === 'inTime') {
    const answered = withLine(state, mode, [...line, cell]);
    return { ...answered, played: answered.mode.round };
  }
  const cells = [...line.slice(-1), cell].filter((each) => each >= 0);
  return { ...withStepBack(state, mode), miss: { judgement, cells } };
}

/**
 * @param {State} state
 * @param {PuzzleMode} mode
 * @param {Position} position
 * @param {Ask} ask
 * @returns {Partial<Scene>}
 */
export function puzzlingOf({ wants, miss }, mode, { result }, ask) {
  const { round, puzzle, isShowing } = mode;
  const line = lineOf(mode);
  const task = ask('examine', puzzle.game);
  const movesLeft = task && task.moves - Math.floor(line.length / 2);
  const isSolved = result === round.side;
  const isThinking = line.length % 2 === 1 && !isSolved;
  const isOpen = !isThinking && !isSolved && task?.moves !== 0;
  if (isThinking && movesLeft) ask('reply', round, movesLeft - 1);
  if (isOpen && isShowing) ask('keyMove', round);

  const now = isOpen && wants ? ask('examine', round) : undefined;
  const isTold = wants === 'cell';
  return {
    task,
    movesLeft,
    isThinking,
    canMove: isOpen && !isShowing,
    ending: isSolved ? 'win' : undefined,
    nextStep: isSolved || task?.moves === 0 ? 'continue' : undefined,
    afterUndo: line.length > 0 ? round : undefined,
    lastMove: line.at(-1),
    ghosts: miss?.cells,
    hint: now && {
      ...now,
      cell: isTold ? now.cell : -1,
      reason: isTold ? 'playCell' : now.idea,
      value: 'win',
    },
  };
}
