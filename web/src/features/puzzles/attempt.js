// A puzzle in play: opening it, a move, and the answer to that move.
import { after } from '../../engine/rules.js';
import { play } from '../../model/round.js';
import { judgedRound, missIn, takenBack } from '../judging.js';
import { entryOf, localDate, withDayOf, withEntry } from './progress.js';

/**
 * @import { Reply } from '../../engine/engine.js'
 * @import { Address } from '../../model/addresses.js'
 * @import { Round } from '../../model/round.js'
 * @import { Change, State } from '../feature.js'
 * @import { Miss } from '../judging.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Own } from './index.js'
 *
 * @typedef {object} Attempt
 * @property {KnownPuzzle} puzzle
 * @property {Round} round  Its position, and the moves since. The computer replies.
 * @property {Address} [back]  The review that it came from, and that Continue returns to.
 * @property {boolean} [isAgain]  Whether a solved puzzle is being played once more.
 * @property {boolean} [isWon]  Whether this very round solved it, and not one in another tab.
 * @property {number} [step]  While the solution is on show: how many of its moves are.
 * @property {'idea' | 'cell'} [hint]  How much has been asked for in this position.
 * @property {Miss} [miss]
 */

/**
 * Opens a puzzle as it was left.
 * @param {State<Own>} state
 * @param {KnownPuzzle} puzzle
 * @param {Address} [back]
 * @returns {Change<Own>}
 */
export function openPuzzle({ engine, progress, time }, puzzle, back) {
  const { game, side, day } = puzzle;
  const { line = [], isSolved } = entryOf(progress, puzzle);
  const { refusal, result } = engine.replay(after(game, ...line));
  const isSound = !refusal && (isSolved || result !== side);
  const today = localDate(time);
  const opened = day === today.day ? withEntry(progress, puzzle, { isOpened: true }) : progress;
  return {
    attempt: { puzzle, round: judgedRound(isSound ? after(game, ...line) : game, side), back },
    progress: withDayOf(opened, puzzle, today), // it may have been solved before its day came
    notice: undefined,
  };
}

/** @param {State<Own>} state */
export const isFinished = ({ progress, attempt }) =>
  Boolean(entryOf(progress, attempt.puzzle).isSolved) && !attempt.isAgain;

/**
 * The moves made since the puzzle's position.
 * @param {Attempt} attempt
 */
export const lineOf = ({ round, puzzle }) => round.moves.slice(puzzle.game.moves.length);

/** @param {Attempt} attempt @returns {Attempt} Without what was said of its last position. */
export const cleared = (attempt) => ({ ...attempt, hint: undefined, miss: undefined });

/**
 * A later visit goes on from here. It judges a move that was left unjudged, so leaving hides no miss.
 * @param {State<Own>} state
 * @param {Attempt} attempt
 */
function resting({ progress }, attempt) {
  const line = lineOf(attempt);
  const entry = { line: line.length > 0 ? line : undefined };
  return { attempt, progress: withEntry(progress, attempt.puzzle, entry), notice: undefined };
}

/** @param {State<Own>} state @param {Miss} [miss]  That is being taken back. */
const stepBack = (state, miss) =>
  resting(state, {
    ...cleared(state.attempt),
    round: takenBack(state.engine, state.attempt.round),
    miss,
  });

/** @param {State<Own>} state */
export function startAgain(state) {
  const { puzzle, back } = state.attempt;
  const isAgain = entryOf(state.progress, puzzle).isSolved;
  return resting(state, { puzzle, back, isAgain, round: judgedRound(puzzle.game, puzzle.side) });
}

/** @param {State<Own>} state @param {Round} round @returns {Change<Own>} */
function solved({ progress, attempt: { puzzle, back }, time }, round) {
  const attempt = { puzzle, back, round, isWon: true };
  const entered = withEntry(progress, puzzle, { isSolved: true, line: lineOf(attempt) });
  return { attempt, progress: withDayOf(entered, puzzle, localDate(time)), played: round };
}

/**
 * Unless it wins, the player's move stands until it is judged.
 * @param {State<Own>} state
 * @param {number} cell
 * @returns {Change<Own> | undefined}
 */
export function tryMove(state, cell) {
  const { engine, attempt } = state;
  const round = play(engine, attempt.round, cell);
  if (!round) return;
  if (engine.replay(round).result === round.side) return solved(state, round);
  return { ...resting(state, { ...cleared(attempt), round }), played: round };
}

/** @param {State<Own>} state @param {Reply} reply @returns {Change<Own>} */
export function takeReply(state, reply) {
  const { round, puzzle } = state.attempt;
  const miss = missIn(round, reply);
  if (miss) {
    const misses = (entryOf(state.progress, puzzle).misses ?? 0) + 1;
    return stepBack({ ...state, progress: withEntry(state.progress, puzzle, { misses }) }, miss);
  }
  if (reply.judgement === 'holds') return solved(state, { ...round, moves: [...round.moves] });
  const played = { ...round, moves: [...round.moves, reply.cell] };
  if (state.engine.replay(played).result === round.side) return solved(state, played);
  return { ...resting(state, { ...state.attempt, round: played }), played };
}

/**
 * A move that is still being judged is judged first, so that a wrong one counts as a try.
 * @param {State<Own>} state
 * @param {number | undefined} movesLeft
 */
export function undoMove(state, movesLeft) {
  const { engine, attempt } = state;
  const isUnjudged = engine.replay(attempt.round).turn !== attempt.round.side;
  if (!isUnjudged) return stepBack(state);
  const reply = engine.reply(attempt.round, movesLeft ?? engine.examine(attempt.puzzle.game).moves);
  return missIn(attempt.round, reply) ? takeReply(state, reply) : stepBack(state);
}

/** @param {State<Own>} state @returns {Change<Own>} */
export const backToResult = ({ attempt }) => ({
  attempt: { ...attempt, step: undefined, isAgain: false },
});

/** @param {State<Own>} state @returns {Change<Own>} */
export const askForHint = ({ attempt, progress }) => ({
  attempt: { ...cleared(attempt), hint: attempt.hint ? 'cell' : 'idea' },
  progress: withEntry(progress, attempt.puzzle, { isHelped: true }),
  notice: undefined,
});

/** Seeing is not solving. @param {State<Own>} state @param {number} step @returns {Change<Own>} */
export const showSolution = ({ attempt, progress }, step) => ({
  attempt: { ...cleared(attempt), step },
  progress: withEntry(progress, attempt.puzzle, { isSeen: true, isHelped: true }),
  notice: undefined,
});
