// What the scene wants from the worker: the answers that have come, and the next question.

import { gameOf, isComputer, otherMark, stepTo } from '../game/round.js';
import { DRAW } from './engine.js';
import { keyOf } from './thinker.js';

/**
 * @import { Engine, Game, Position } from './engine.js'
 * @import { Job } from './thinker.js'
 * @import { Review } from '../features/review/plan.js'
 * @import { Round } from '../game/round.js'
 * @import { State } from '../shell/scene.js'
 * @typedef {<Task extends Job['task']>(task: Task, game: Game, ...details: Job['details']) =>
 *   ReturnType<Engine[Task]> | undefined} Ask  Gives the answer, or else queues the question.
 */

const MOST_ANSWERS = 600; // more than the review of a full 20x20 board asks for

/** @param {State['answers']} answers @param {Job} job @param {unknown} answer */
export const withAnswer = (answers, job, answer) =>
  new Map([...answers].slice(-MOST_ANSWERS)).set(keyOf(job), answer);

/** @param {State['answers']} answers */
export function createQueue(answers) {
  /** @type {Job[]} */
  const jobs = [];
  /** @type {Ask} */
  const ask = (task, game, ...details) => {
    const job = { task, game: gameOf(game), details };
    const answer = answers.get(keyOf(job));
    if (answer === undefined) jobs.push(job);
    return /** @type {ReturnType<Engine[typeof task]> | undefined} */ (answer);
  };
  return { ask, jobs };
}

/**
 * @param {State} state
 * @param {Round} round
 * @param {Position} position
 * @param {Ask} ask
 */
export function adviceOf({ mode, match, wants }, round, { turn }, ask) {
  const isThinking = isComputer(round, turn);
  if (isThinking) ask('think', round, round.opponent, round.seed);
  if (!turn || isThinking || mode.kind === 'link') return {};
  const hint = wants && ask('hint', round);
  const winner = hint?.value === 'win' ? turn : otherMark(turn);
  const line = hint && wants === 'win' ? ask('winningLine', round, winner) : undefined;
  const worths = match.showValues ? ask('rate', round) : undefined;
  return { hint, line, worths, ghosts: line?.cells };
}

/**
 * What a review says of the move that it is showing.
 * @param {State} state
 * @param {Review} review
 * @param {Round} round
 * @param {Position} position
 * @param {Ask} ask
 */
export function remarksOf({ wants }, review, round, { turn }, ask) {
  const step = round.moves.length;
  const mistake = review.mistakes.find((each) => each.step === step - 1);
  const winner = turn && review.results[step] !== DRAW ? review.results[step] : 0;
  const isMissedWin = mistake?.better?.value === 'win';
  const task = isMissedWin ? ask('examine', stepTo(round, step - 1)) : undefined;
  if (!winner) return { mistake, task };
  const distance = ask('distance', round, winner);
  // After a mistake it is worked out ahead of the asking.
  const line = wants === 'win' || mistake ? ask('winningLine', round, winner) : undefined;
  return { mistake, task, distance, line, ghosts: wants === 'win' ? line?.cells : undefined };
}
