// Derives all that the views show from the app's state, by replaying the moves through C.
import { DRAW } from '../engine/engine.js';
import { keyOf } from '../engine/thinker.js';
import { scoreOf } from './match.js';
import { visitOf } from './mode.js';
import { gameOf, isComputer, redo, stepTo, undo } from './round.js';

/**
 * @import { Engine, Hint, Position, Review, Worths } from '../engine/engine.js'
 * @import { Job } from '../engine/thinker.js'
 * @import { Preferences } from '../keeping/preferences.js'
 * @import { Match } from './match.js'
 * @import { Mode } from './mode.js'
 * @import { Round } from './round.js'
 */

/**
 * All that the page remembers.
 * @typedef {object} State
 * @property {Match} match
 * @property {Mode} mode
 * @property {'play' | 'learn'} place
 * @property {Preferences} preferences
 * @property {Round} [played]  The round as the latest move left it.
 * @property {boolean} [wantsHint]  Until the position changes.
 * @property {Partial<Record<Job['task'], { key: string, answer: unknown }>>} answers
 *   The worker's last answer of each kind, with the key of its question.
 * @property {() => string} [notice]  A function, so that it follows the language.
 */

/**
 * All that the views need.
 * @typedef {object} Scene
 * @property {Match} match  The player's own, even while another round is on show.
 * @property {Mode} mode
 * @property {State['place']} place
 * @property {Preferences} preferences
 * @property {Round} round  As it stands on the board: in a review, its later moves are undone.
 * @property {Position} position  What the engine says of that round.
 * @property {number} result  Of the match's own round; 0 while that is in play.
 * @property {number[]} score  Of the match, that result included.
 * @property {'win' | 'loss' | 'draw'} [ending]  How the round ended for a person; none in a review.
 * @property {boolean} isFresh  Whether a move has just led here, and not Redo, a link or a reload.
 * @property {boolean} canMove  Whether a person may play now.
 * @property {boolean} isThinking  Whether the computer's move is awaited.
 * @property {boolean} isAdvising  Whether a hint or a review is awaited.
 * @property {Round} [afterUndo]  What Undo would give, if it can be used.
 * @property {Round} [afterRedo]  Likewise for Redo.
 * @property {Hint} [hint]  Once asked for and answered; likewise the next two.
 * @property {Worths} [worths]
 * @property {Review} [review]
 * @property {Job} [job]  The most pressing question that has no answer yet.
 * @property {() => string} [notice]
 */

/** @param {Round} round @param {number} result @returns {Scene['ending']} */
function endingOf(round, result) {
  if (!result) return;
  if (result === DRAW) return 'draw';
  return isComputer(round, result) ? 'loss' : 'win';
}

/** @param {Engine} engine @param {State} state @returns {Scene} */
export function sceneOf(engine, state) {
  const { match, mode, place, preferences, wantsHint, answers, notice } = state;
  const whole = visitOf(mode) ?? match.round;
  const isReview = mode.kind === 'review';
  const round = isReview ? stepTo(whole, mode.step) : whole;
  const position = engine.read(round);
  const isThinking = !isReview && isComputer(round, position.turn);
  const mayAdvise = position.turn > 0 && !isThinking;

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
  if (isThinking) ask('think', round);
  const review = isReview ? ask('review', whole) : undefined;
  const hint = mayAdvise && wantsHint ? ask('hint', round) : undefined;
  const worths = mayAdvise && match.showValues ? ask('rate', round) : undefined;
  const { result } = round === match.round ? position : engine.replay(match.round);

  return {
    match,
    mode,
    place,
    preferences,
    round,
    position,
    result,
    score: scoreOf(match, result),
    ending: isReview ? undefined : endingOf(round, position.result),
    isFresh: round === state.played,
    canMove: mayAdvise && !isReview,
    isThinking,
    isAdvising: jobs.some(({ task }) => task === 'hint' || task === 'review'),
    afterUndo: isReview ? undefined : undo(engine, round),
    afterRedo: isReview ? undefined : redo(engine, round),
    hint,
    worths,
    review,
    job: jobs[0],
    notice,
  };
}
