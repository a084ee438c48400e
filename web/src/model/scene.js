// Derives all that the views show from the app's state, by replaying the moves through C.
import { DRAW } from '../engine/engine.js';
import { keyOf } from '../engine/thinker.js';
import { mustSend, newerThan } from './by-link.js';
import { scoreOf } from './match.js';
import { gameOf, isComputer, redo, stepTo, undo, withResult } from './round.js';

/**
 * @import { Engine, Hint, Position, Review, Worths } from '../engine/engine.js'
 * @import { Job } from '../engine/thinker.js'
 * @import { Preferences } from '../keeping/preferences.js'
 * @import { Match } from './match.js'
 * @import { LinkMode, Mode } from './mode.js'
 * @import { RecentGame } from './recent.js'
 * @import { Round } from './round.js'
 */

/**
 * All that the page remembers.
 * @typedef {object} State
 * @property {Match} match  The player's own, even while another round is on show.
 * @property {RecentGame[]} recent
 * @property {Mode} mode
 * @property {'play' | 'learn'} place
 * @property {Preferences} preferences
 * @property {boolean} isSaved  Whether the browser took the match and the recent games.
 * @property {Round} [played]  The round after a move, if that was the latest change.
 * @property {boolean} [isEdit]  Whether the latest change altered a visit's round, and did not leave it.
 * @property {boolean} [isOwnLink]  Whether the link just opened was made in this browser.
 * @property {boolean} [wantsHint]  Until the position changes.
 * @property {Partial<Record<Job['task'], { key: string, answer: unknown }>>} answers
 *   The worker's last answer of each kind, with the key of its question.
 * @property {() => string} [notice]  A function, so that it follows the language.
 */

/**
 * What follows from the state.
 * @typedef {object} Derived
 * @property {Round} round  As it stands on the board: in a review, its later moves are undone.
 * @property {Position} position  What the engine says of that round.
 * @property {number} result  Of the match's own round; 0 while that is in play.
 * @property {number[]} [score]  X, O and draws, with the round on the board, if that is scored.
 * @property {'win' | 'loss' | 'draw'} [ending]  How the round ended for a person; none in a review.
 * @property {boolean} isFresh  Whether a move has just led here, and not Redo, a link or a reload.
 * @property {boolean} canMove  Whether a person may play now.
 * @property {boolean} isThinking  Whether the computer's move is awaited.
 * @property {boolean} isAdvising  Whether a hint or a review is awaited.
 * @property {'continue' | 'send' | 'newest'} [nextStep]  What the blue button does.
 * @property {LinkMode} [newest]  Where a game by link has got to, if its link is an older one.
 * @property {Round} [afterUndo]  The round a move back, if it may be taken back.
 * @property {Round} [afterRedo]  Likewise for Redo.
 * @property {RecentGame} [replaced]  The round that Undo would bring back instead.
 * @property {Hint} [hint]  Once asked for and answered; likewise the next two.
 * @property {Worths} [worths]
 * @property {Review} [review]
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

/** @param {State} state @param {Round} round @param {Position} position */
function thoughtsOf({ mode, match, wantsHint, answers }, round, { turn }) {
  /** @type {Job[]} */
  const jobs = [];
  /**
   * The answer if it has come. Otherwise the question joins the queue.
   * @template {Job['task']} Task
   * @param {Task} task
   * @param {Round} about
   */
  function ask(task, about) {
    const job = { task, game: gameOf(about), level: about.opponent, seed: about.seed };
    const known = answers[task];
    if (known?.key === keyOf(job)) return /** @type {ReturnType<Engine[Task]>} */ (known.answer);
    jobs.push(job);
  }
  const isThinking = mode.kind !== 'review' && isComputer(round, turn);
  const mayAdvise = turn > 0 && !isThinking && mode.kind !== 'link';
  if (isThinking) ask('think', round);
  return {
    review: mode.kind === 'review' ? ask('review', stepTo(round, Infinity)) : undefined,
    hint: mayAdvise && wantsHint ? ask('hint', round) : undefined,
    worths: mayAdvise && match.showValues ? ask('rate', round) : undefined,
    isAdvising: jobs.some(({ task }) => task === 'hint' || task === 'review'),
    job: jobs.at(0),
  };
}

/** @param {Engine} engine @param {State} state @returns {Scene} */
export function sceneOf(engine, state) {
  const { match, mode } = state;
  const whole = mode.kind === 'match' ? match.round : mode.round;
  const round = mode.kind === 'review' ? stepTo(whole, mode.step) : whole;
  const position = engine.read(round);
  const shown = {
    ...state,
    ...thoughtsOf(state, round, position),
    round,
    position,
    result: (round === match.round ? position : engine.replay(match.round)).result,
    isFresh: round === state.played,
    canMove: false,
    isThinking: false,
  };
  if (mode.kind === 'review') return shown;
  if (mode.kind === 'link') return { ...shown, ...playByLinkOf(state, mode, position) };
  return { ...shown, ...playOf(engine, state, round, position) };
}
