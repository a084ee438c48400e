import { createQueue, withAnswer } from '../../web/src/engine/answers.js';
import { perform } from '../../web/src/engine/thinker.js';
import { reviewOf } from '../../web/src/features/study/review.js';
import { engine } from './engine.js';

/** Runs a review to its end as the page would, showing each stage to `watch`. */
export function reviewFully(game, player, watch = () => {}) {
  const outcome = engine.replay(game);
  for (let answers = new Map(); ; ) {
    const { ask, jobs } = createQueue(answers);
    const review = reviewOf(game, outcome, player, ask);
    watch(review);
    if (jobs.length === 0) return review;
    answers = withAnswer(answers, jobs[0], perform(engine, jobs[0]));
  }
}
