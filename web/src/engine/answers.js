// The worker's answers so far, and the questions that a scene is still waiting on.
import { gameOf } from './rules.js';
import { keyOf } from './thinker.js';

/**
 * @import { Engine } from './engine.js'
 * @import { Game } from './rules.js'
 * @import { Job } from './thinker.js'
 * @typedef {Map<string, unknown>} Answers  The latest, by the keys of their questions.
 * @typedef {<Task extends Job['task']>(task: Task, game: Game, ...details: Job['details']) =>
 *   ReturnType<Engine[Task]> | undefined} Ask  Gives the answer, or else queues the question.
 * @typedef {ReturnType<typeof createQueue>} Queue
 */

const MOST_ANSWERS = 600; // more than the review of a full 20x20 board asks for

/** @param {Answers} answers @param {Job} job @param {unknown} answer */
export const withAnswer = (answers, job, answer) =>
  new Map([...answers].slice(-MOST_ANSWERS)).set(keyOf(job), answer);

/** @param {Answers} answers */
export function createQueue(answers) {
  /** @type {Job[]} The most pressing first. */
  const jobs = [];

  /** @param {(job: Job) => void} enqueue @returns {Ask} */
  const asking =
    (enqueue) =>
    (task, game, ...details) => {
      const job = { task, game: gameOf(game), details };
      const answer = answers.get(keyOf(job));
      if (answer === undefined) enqueue(job);
      return /** @type {ReturnType<Engine[typeof task]> | undefined} */ (answer);
    };
  return {
    jobs,
    ask: asking((job) => jobs.push(job)),
    askFirst: asking((job) => jobs.unshift(job)),
  };
}
