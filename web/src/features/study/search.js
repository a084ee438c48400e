// The search deepens while the player looks: each answer is followed by a question with more nodes.
import { createQueue } from '../../engine/answers.js';

/**
 * @import { Queue } from '../../engine/answers.js'
 * @import { Analysis } from '../../engine/engine.js'
 * @import { Position } from '../../engine/rules.js'
 * @import { Round } from '../../model/round.js'
 * @import { Change, State } from '../feature.js'
 * @import { Own } from './index.js'
 *
 * @typedef {{ looks: number, until: number }} Effort  It takes that many, and starts more until then.
 * @typedef {{ analysis?: Analysis, looks: number, isBusy: boolean, canGoOn: boolean }} Search
 */

/** The nodes of each look. The last takes about a minute. */
const LOOKS = [2e3, 1e4, 3e4, 8e4, 2e5, 5e5, 1.2e6, 3e6, 8e6];
/** These are short enough to go ahead of a review's long looks. */
const QUICK_LOOKS = 3;
const FIRST_MS = 2000;
const LONGER_MS = 6000;

/** @param {number} time @returns {Effort} */
export const firstEffort = (time) => ({ looks: QUICK_LOOKS, until: time + FIRST_MS });

/**
 * @param {State<Own>} state
 * @param {number} looks  How many it has taken.
 * @returns {Change<Own>}
 */
export const thinkLonger = ({ studying, time }, looks) => ({
  studying: { ...studying, effort: { looks: looks + 1, until: time + LONGER_MS } },
});

/**
 * @param {State<Own>} state
 * @param {Round} line
 * @param {Position} position
 * @param {Queue} queue
 * @returns {Search}
 */
export function searchOf(state, line, position, queue) {
  const { studying, answers, time, isEmbedded } = state;
  const { effort, tab } = studying;
  const recall = createQueue(answers).ask;
  const found = LOOKS.map((nodes) => recall('analyse', line, nodes));
  const looks = found.findLastIndex(Boolean) + 1;
  const analysis = found[looks - 1];
  const isSettled = position.result > 0 || analysis?.variations.every(({ value }) => value);
  // In a lesson page, the best move is for the reader to find.
  const canGoOn = !isSettled && !isEmbedded && looks < LOOKS.length;
  const isBusy = canGoOn && (looks < effort.looks || time < effort.until);
  const isPressing = looks < effort.looks || tab === 'lines';
  if (isBusy) (isPressing ? queue.askFirst : queue.ask)('analyse', line, LOOKS[looks]);
  // No look needs the one before, so a spare worker may begin the next.
  if (isBusy && looks + 1 < LOOKS.length) queue.ask('analyse', line, LOOKS[looks + 1]);
  return { analysis, looks, isBusy, canGoOn };
}
