// Puzzles: a ladder, two for each day, and any position with a win or a single defence.
import { PROGRESS_FORMAT } from './format.js';
import { NO_PROGRESS } from './progress.js';

/**
 * @import { Feature } from '../feature.js'
 * @import { Attempt } from './attempt.js'
 * @import { Progress } from './progress.js'
 * @import { Details } from './scene.js'
 * @typedef {{ progress: Progress, attempt: Attempt }} Own  There is no attempt until one is opened.
 */

/** @type {Feature<Own, Details>} */
export const puzzles = {
  initial: { progress: NO_PROGRESS },
  formats: { progress: PROGRESS_FORMAT },
  screen: {
    place: 'puzzles',
    comesLater: true,
    claims: (keys) => keys.has('puzzle'),
    enter: (_, isOnShow) => (isOnShow ? undefined : { hash: '#puzzle', memo: { isUsual: true } }),
  },
};
