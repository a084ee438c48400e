// The players' names and their score, on any screen whose round is scored.
import { mountNames } from './names.js';
import { mountStats } from './stats.js';

/** @type {import('../feature.js').Feature} */
export const players = {
  mount(act) {
    const [drawNames, drawStats] = [mountNames(act), mountStats(act)];
    return (now, scene) => {
      drawNames(now, scene);
      drawStats(now, scene);
    };
  },
};
