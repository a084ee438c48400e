// Choosing the computer's level, by its picture.

import { nextStep, rosterWithRound, setUp } from '../../model/changes.js';
import { TOP_STEP } from '../../model/match-me.js';
import { LEVELS } from '../../model/round.js';
import { scoreBetween } from '../../model/scores.js';
import { byId, create, dialogById, fill, icon } from '../../ui/dom.js';
import { facePicture } from '../../ui/faces.js';
import { rowButton } from '../../ui/rows.js';
import { say } from '../../ui/words.js';

/** @import { Act, Feature, State } from '../feature.js' */

/** @param {State} state @param {typeof LEVELS[number]} level @param {Act} act */
function rowOf(state, level, act) {
  const { round, lone } = state.match;
  const note =
    level === 'matched'
      ? say('matchedNote', { step: nextStep(state, round), n: TOP_STEP })
      : say(`${level}Note`);
  // A restart clears the score, and not what was earned.
  const everything = { ...rosterWithRound(state), restarted: [] };
  const [wins] = scoreBetween(everything, { ...round, people: [lone, level] });
  const star = create('span', { role: 'img', 'aria-label': say('beaten') }, icon('star'));
  const picture = facePicture({ level, mood: 'waits' });
  function press() {
    dialogById('levels').close();
    act(setUp, { opponent: level });
  }
  return rowButton(
    { picture, title: [say(level)], notes: [[note]], end: wins ? star : '' },
    press,
    {
      value: level,
      'aria-current': level === round.opponent,
    },
  );
}

/** @type {Feature} */
export const opponents = {
  mount(act) {
    /** @type {State} */
    let latest;
    byId('level').onclick = () => {
      const cards = LEVELS.map((level) => rowOf(latest, level, act));
      byId('level-cards').replaceChildren(...cards);
      dialogById('levels').showModal();
      cards.find((card) => card.getAttribute('aria-current') === 'true')?.focus();
    };
    return (state, { setup }) => {
      latest = state;
      const { opponent } = state.match.round;
      byId('level').hidden = opponent === 'friend' || Boolean(setup);
      fill(byId('level-shown'), say(opponent));
    };
  },
};
