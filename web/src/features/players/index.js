// The players' names and their score, on any screen whose round is scored.

import { mountCards } from './cards.js';
import { mountNames } from './names.js';
import { mountPeople } from './people.js';
import { mountStats } from './stats.js';

/** @type {import('../feature.js').Feature} */
export const players = {
  mount(act) {
    const people = mountPeople(act);
    const parts = [mountNames(act), people.draw, mountStats(act), mountCards(people.askWhoPlays)];
    return (state, scene) => {
      for (const draw of parts) draw(state, scene);
    };
  },
};
