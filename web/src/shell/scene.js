// Derives all that the views show from the app's state, by replaying the moves through C.

import { adviceOf, createQueue, remarksOf } from '../engine/answers.js';
import { DRAW } from '../engine/engine.js';
import { mustSend, newerThan } from '../features/by-link/series.js';
import { learningOf } from '../features/lesson/walks.js';
import { puzzlingOf } from '../features/puzzles/puzzle.js';
import { reviewOf } from '../features/review/plan.js';
import { scoreOf } from '../game/match.js';
import { placeOf, playerIn } from '../game/mode.js';
import { isComputer, redo, stepTo, undo, withResult } from '../game/round.js';

/**
 * @import { Branches, Engine, Hint, Position, Task, WinningLine, Worths } from '../engine/engine.js'
 * @import { Job } from '../engine/thinker.js'
 * @import { Preferences } from './preferences.js'
 * @import { Word } from '../ui/words.js'
 * @import { LocalDate, Progress } from '../features/puzzles/progress.js'
 * @import { KnownPuzzle } from '../features/puzzles/puzzle.js'
 * @import { Look } from '../features/lesson/walks.js'
 * @import { Match } from '../game/match.js'
 * @import { LinkMode, Mode, Place, ReviewMode } from '../game/mode.js'
 * @import { RecentGame } from '../game/recent.js'
 * @import { Mistake } from '../features/review/inquiry.js'
 * @import { Review } from '../features/review/plan.js'
 * @import { Round } from '../game/round.js'
 * @import { Ask } from '../engine/answers.js'
 */

/**
 * All that the page remembers.
 * @typedef {object} State
 * @property {Match} match  The player's own, even while another round is on show.
 * @property {RecentGame[]} recent
 * @property {Progress} progress
 * @property {LocalDate} today
 * @property {KnownPuzzle} [puzzle]  The one last opened, which Puzzles returns to.
 * @property {Mode} mode
 * @property {Preferences} preferences
 * @property {boolean} isSaved  Whether the browser took all that it was given.
 * @property {Round} [played]  The round after a move, if that was the latest change.
 * @property {boolean} [isEdit]  Whether the latest change altered a visit's round, and did not leave it.
 * @property {boolean} [isOwnLink]  Whether the link just opened was made in this browser.
 * @property {'hint' | 'win' | 'cell'} [wants]  Until the position changes: a hint; with the forced win
 *   played out; or, in a puzzle, with its cell.
 * @property {{ judgement: Word, cells: number[] }} [miss]  A wrong move in a puzzle, and its answer.
 * @property {Map<string, unknown>} answers  The worker's latest, by the keys of their questions.
 * @property {() => string} [notice]  A function, so that it follows the language.
 */

/**
 * What follows from the state.
 * @typedef {object} Derived
 * @property {Place} place
 * @property {Round} round  As it stands on the board: in a review, its later moves are undone.
 * @property {Position} position  What the engine says of that round.
 * @property {number} player  The mark that the page calls "you", or 0.
 * @property {number} result  Of the match's own round; 0 while that is in play.
 * @property {number[]} [score]  X, O and draws, with the round on the board, if that is scored.
 * @property {'win' | 'loss' | 'draw'} [ending]  How the round ended for a person; none in a review.
 * @property {boolean} isFresh  Whether a move has just led here, and not Redo, a link or a reload.
 * @property {boolean} canMove  Whether a person may play now.
 * @property {boolean} isThinking  Whether the computer's move is awaited.
 * @property {'continue' | 'send' | 'newest'} [nextStep]  What the blue button does.
 * @property {LinkMode} [newest]  Where a game by link has got to, if its link is an older one.
 * @property {Round} [afterUndo]  The round a move back, if it may be taken back.
 * @property {Round} [afterRedo]  Likewise for Redo.
 * @property {RecentGame} [replaced]  The round that Undo would bring back instead.
 * @property {Hint} [hint]  Once asked for and answered; likewise the next two.
 * @property {Worths} [worths]
 * @property {number} [distance]  In a review, the moves in which a win can be forced; 0 if not known.
 * @property {WinningLine} [line]  The forced win from this position.
 * @property {number} [lastMove]
 * @property {number[]} [ghosts]  Moves that are shown, in turn, but not played.
 * @property {Task} [task]  The puzzle's; in a review, that of the position in which a win was missed.
 * @property {number} [movesLeft]  In a puzzle, counting one that is being judged.
 * @property {Look} [look]  In the lesson, the step of the check that is on show.
 * @property {(Branches | undefined)[]} [levels]  Of its tree, down the opened path, as they are answered.
 * @property {Review} [review]  As far as it has got.
 * @property {Mistake} [mistake]  In a review, if the last move on the board was one.
 * @property {Job} [job]  The most pressing question that has no answer yet.
 *
 * @typedef {State & Derived} Scene  All that the views need.
 */

/** @param {number} result @param {boolean} isOpponents @returns {Scene['ending']} */
function endingOf(result, isOpponents) {
  if (!result) return;
  if (result === DRAW) return 'draw';
  return isOpponents ? 'loss' : 'win';
}

/** @param {Engine} engine @param {State} state @param {Round} round @param {Position} position */
function playOf(engine, { mode, match, recent }, round, { turn, result }) {
  const isThinking = isComputer(round, turn);
  const isMatch = mode.kind === 'match';
  return {
    score: isMatch ? scoreOf(match, result) : undefined,
    ending: endingOf(result, isComputer(round, result)),
    canMove: turn > 0 && !isThinking,
    isThinking,
    nextStep: result ? /** @type {const} */ ('continue') : undefined,
    afterUndo: undo(engine, round),
    afterRedo: redo(engine, round),
    replaced: recent.find(
      (game) => isMatch && game.kind === 'match' && game.round.seed === match.replaced,
    ),
  };
}

/** @param {State} state @param {LinkMode} mode @param {Position} position */
function playByLinkOf({ recent }, mode, position) {
  const { round, score } = mode;
  const newest = newerThan(recent, mode);
  const isUnsent = !newest && mustSend(mode, position);
  /** @type {Scene['nextStep']} */
  let nextStep = position.result ? 'continue' : undefined;
  if (isUnsent) nextStep = 'send';
  if (newest) nextStep = 'newest';
  const mayUndo = isUnsent && round.moves.length > 0;
  return {
    score: withResult(score, position.result),
    ending: endingOf(position.result, position.result !== round.side),
    canMove: !newest && position.turn === round.side,
    nextStep,
    newest,
    afterUndo: mayUndo ? { ...round, moves: round.moves.slice(0, -1) } : undefined,
  };
}

/** @param {Engine} engine @param {ReviewMode} mode @param {Ask} ask */
function reviewedOf(engine, { round, player, step }, ask) {
  const review = reviewOf(round, engine.replay(round).result, player, ask);
  const verdict = review.decisive ? review.decisive.step + 1 : Infinity;
  return { review, round: stepTo(round, step ?? verdict), player };
}

/** @param {Engine} engine @param {State} state @returns {Scene} */
export function sceneOf(engine, state) {
  const { match, mode, preferences } = state;
  const place = placeOf(mode);
  const { ask, jobs } = createQueue(state.answers);
  const reviewed = mode.kind === 'review' ? reviewedOf(engine, mode, ask) : undefined;
  const round = reviewed?.round ?? (mode.kind === 'match' ? match.round : mode.round);
  const position = engine.read(round);
  // The lesson is about the article's arrays, so it keeps the article's names.
  if (preferences.coordinates === 'h8' && place !== 'learn') position.names = position.clubNames;
  const shown = {
    ...state,
    place,
    round,
    position,
    player: playerIn({ kind: mode.kind, round }),
    result: (round === match.round ? position : engine.replay(match.round)).result,
    isFresh: round === state.played,
    lastMove: round.moves.at(-1),
    canMove: false,
    isThinking: false,
  };

  if (mode.kind === 'lesson')
    return { ...shown, ...learningOf(engine, mode, position, ask), job: jobs[0] };
  if (mode.kind === 'puzzle')
    return { ...shown, ...puzzlingOf(state, mode, position, ask), job: jobs[0] };
  if (reviewed) {
    const remarks = remarksOf(state, reviewed.review, round, position, ask);
    // A line that the player has asked for comes before the rest of the review.
    return { ...shown, ...reviewed, ...remarks, job: jobs.at(state.wants ? -1 : 0) };
  }
  const play =
    mode.kind === 'link'
      ? playByLinkOf(state, mode, position)
      : playOf(engine, state, round, position);
  return { ...shown, ...play, ...adviceOf(state, round, position, ask), job: jobs[0] };
}
