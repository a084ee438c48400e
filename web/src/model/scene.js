// Derives all that the views show from the app's state, by replaying the moves through C.

import { keyOf } from '../engine/thinker.js';
import { scoreOf } from './match.js';
import { isComputer, redo, stepTo, undo } from './round.js';

/**
 * @import { Engine, Hint, Review, Worths } from '../engine/engine.js'
 * @import { Match } from './match.js'
 * @import { Round, Table } from './round.js'
 * @import { Job } from '../engine/thinker.js'
 * @typedef {object} State
 * @property {Match} match
 * @property {Table} [visit]  A game from a link or a review, shown in place of the match.
 * @property {number} [step]  While reviewing, how many moves are on the board.
 * @property {boolean} [wantsHint]
 * @property {Partial<Record<Job['task'], { key: string, answer: unknown }>>} answers  The last of each kind.
 * @property {() => string} [notice]  A function, so that it follows the language.
 * @typedef {ReturnType<typeof sceneOf>} Scene
 */

/** @param {Engine} engine @param {State} state */
export function sceneOf(engine, { match, visit, step, wantsHint, answers, notice }) {
  const table = visit ?? match;
  const isReview = step !== undefined;
  const round = isReview ? stepTo(table.round, step) : table.round;
  const position = engine.read(round);
  const isThinking = !isReview && isComputer(table, position.turn);

  /**
   * The questions without an answer yet, most pressing first.
   * @type {Job[]}
   */
  const jobs = [];
  /** @param {Job['task']} task @param {Round} about */
  function ask(task, { undone, ...game }) {
    const job = { task, game, level: table.opponent, seed: table.seed };
    if (answers[task]?.key === keyOf(job)) return answers[task].answer;
    jobs.push(job);
  }
  const mayAdvise = position.turn > 0 && !isThinking;
  if (isThinking) ask('think', round);
  const review = /** @type {Review | undefined} */ (
    isReview ? ask('review', table.round) : undefined
  );
  const hint = /** @type {Hint | undefined} */ (
    mayAdvise && wantsHint ? ask('hint', round) : undefined
  );
  const worths = /** @type {Worths | undefined} */ (
    mayAdvise && match.showValues ? ask('rate', round) : undefined
  );

  // The match's own result, whatever is on show.
  const { result } = round === match.round ? position : engine.replay(match.round);

  return {
    match,
    table,
    round,
    position,
    notice,
    review,
    hint,
    worths,
    isReview,
    isThinking,
    isVisit: table !== match,
    isAdvising: jobs.some(({ task }) => task === 'hint' || task === 'review'),
    canMove: mayAdvise && !isReview,
    afterUndo: isReview ? undefined : undo(engine, table),
    afterRedo: isReview ? undefined : redo(engine, table),
    result,
    score: scoreOf(match, result),
    /** @type {Job | undefined} */
    job: jobs[0],
  };
}
