// A puzzle in play: opening it, a move, and the answer to that move.
import { after } from '../../engine/engine.js';
import { play, roundOf, undo } from '../../game/round.js';
import { localDate, withEntry, withHelp, withSolved } from './progress.js';

/**
 * @import { Reply } from '../../engine/engine.js'
 * @import { Address } from '../../game/addresses.js'
 * @import { Round } from '../../game/round.js'
 * @import { Word } from '../../ui/words.js'
 * @import { Change, Now } from '../feature.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Own } from './index.js'
 *
 * @typedef {object} Attempt
 * @property {KnownPuzzle} puzzle
 * @property {Round} round  Its position, and the moves since. The computer defends.
 * @property {Address} [back]  The review that it came from, and that Continue returns to.
 * @property {boolean} [isShowing]  Whether the solution is playing itself.
 * @property {'idea' | 'cell'} [hint]  How much has been asked for in this position.
 * @property {{ judgement: Word, cells: number[] }} [miss]  A wrong move, and its answer.
 */

/**
 * Opens a puzzle where it was left.
 * @param {Now<Own>} now
 * @param {KnownPuzzle} puzzle
 * @param {Address} [back]
 * @returns {Change<Own>}
 */
export function openPuzzle({ engine, progress }, puzzle, back) {
  const { game, key } = puzzle;
  const resumed = after(game, ...(progress.puzzles[key]?.line ?? []));
  const { turn } = engine.replay(game);
  const { refusal, turn: next } = engine.replay(resumed);
  /** @type {Round} */
  const round = {
    ...roundOf(!refusal && next === turn ? resumed : game),
    opponent: 'expert',
    side: turn,
  };
  return { attempt: { puzzle, round, back }, notice: undefined };
}

/**
 * The moves made since the puzzle's position.
 * @param {Attempt} attempt
 */
export const lineOf = ({ round, puzzle }) => round.moves.slice(puzzle.game.moves.length);

/** @param {Attempt} attempt @returns {Attempt} Without what was said of its last position. */
export const cleared = (attempt) => ({ ...attempt, hint: undefined, miss: undefined });

/**
 * The attempt at a point where the player is to move, which is where a later visit goes on from.
 * @param {Now<Own>} now
 * @param {Attempt} attempt
 */
function resting({ progress }, attempt) {
  const line = lineOf(attempt);
  const entry = { line: line.length > 0 ? line : undefined };
  return { attempt, progress: withEntry(progress, attempt.puzzle.key, entry), notice: undefined };
}

/** @param {Now<Own>} now @param {Attempt['miss']} [miss]  That is being taken back. */
export function stepBack(now, miss) {
  const { engine, attempt } = now;
  const round = { ...(undo(engine, attempt.round) ?? attempt.round), undone: [] };
  return resting(now, { ...cleared(attempt), round, isShowing: false, miss });
}

/**
 * The player's move, or the solution's. Unless it ends the puzzle, it stands until it is judged.
 * @param {Now<Own>} now
 * @param {number} cell
 * @returns {Change<Own>}
 */
export function tryMove({ engine, attempt, progress, time }, cell) {
  const round = play(engine, attempt.round, cell);
  if (!round) return { attempt: { ...attempt, isShowing: false } };
  const isSolved = engine.replay(round).result === round.side;
  return {
    attempt: { ...cleared(attempt), round },
    progress: isSolved ? withSolved(progress, attempt.puzzle, localDate(time).zone) : progress,
    played: attempt.isShowing ? undefined : round, // the solution earns no confetti
    notice: undefined,
  };
}

/** @param {Now<Own>} now @param {Reply} reply @returns {Change<Own>} */
export function takeReply(now, { judgement, cell }) {
  const { round } = now.attempt;
  if (judgement === 'inTime') {
    const played = { ...round, moves: [...round.moves, cell] };
    return { ...resting(now, { ...now.attempt, round: played }), played };
  }
  const cells = [...round.moves.slice(-1), cell].filter((each) => each >= 0);
  return stepBack(now, { judgement, cells });
}

/** @param {Now<Own>} now @returns {Change<Own>} */
export const askForHint = ({ attempt, progress }) => ({
  attempt: { ...cleared(attempt), hint: attempt.hint ? 'cell' : 'idea' },
  progress: withHelp(progress, attempt.puzzle),
  notice: undefined,
});

/**
 * Plays the rest, or all of a puzzle that is solved already.
 * @param {Now<Own>} now
 * @param {boolean} isSolved
 * @returns {Change<Own>}
 */
export function showSolution(now, isSolved) {
  const attempt = { ...cleared(now.attempt), isShowing: true };
  const { round, puzzle } = attempt;
  if (isSolved) return resting(now, { ...attempt, round: { ...round, moves: puzzle.game.moves } });
  return { attempt, progress: withHelp(now.progress, puzzle), notice: undefined };
}
