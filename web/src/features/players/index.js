// The players' names and their score, on any screen whose round is scored.
import { mountCards } from './cards.js';
import { mountNames } from './names.js';
import { mountStats } from './stats.js';

/** @type {import('../feature.js').Feature} */
export const players = {
  mount(act) {
    const names = mountNames(act);
    const parts = [names.draw, mountStats(act), mountCards(names.askForName)];
    return (state, scene) => {
      for (const draw of parts) draw(state, scene);
    };
  },
};
