// Choosing the computer's level, by its picture.
import { nextStep, setUp } from '../../model/changes.js';
import { TOP_STEP } from '../../model/match-me.js';
import { LEVELS } from '../../model/round.js';
import { byId, create, dialogById, fill, icon, range } from '../../ui/dom.js';
import { facePicture } from '../../ui/faces.js';
import { say } from '../../ui/words.js';

/** @import { Act, Feature, State } from '../feature.js' */

/** @param {State} state @param {typeof LEVELS[number]} level @param {Act} act */
function cardOf(state, level, act) {
  const { round } = state.match;
  const note =
    level === 'matched'
      ? say('matchedNote', { step: nextStep(state, round), n: TOP_STEP })
      : say(`${level}Note`);
  const stars = range(level === 'matched' ? 0 : LEVELS.indexOf(level) + 1).map(() => icon('star'));
  const card = create(
    'button',
    { type: 'button', value: level, 'aria-current': level === round.opponent },
    facePicture({ level, mood: 'waits' }),
    create('strong', {}, say(level), create('span', { class: 'stars' }, ...stars)),
    create('span', { class: 'small' }, note),
  );
  card.onclick = () => {
    dialogById('levels').close();
    act(setUp, { opponent: level });
  };
  return card;
}

/** @type {Feature} */
export const opponents = {
  mount(act) {
    /** @type {State} */
    let latest;
    byId('level').onclick = () => {
      const cards = LEVELS.map((level) => cardOf(latest, level, act));
      byId('level-cards').replaceChildren(...cards);
      dialogById('levels').showModal();
      cards.find((card) => card.getAttribute('aria-current') === 'true')?.focus();
    };
    return (state) => {
      latest = state;
      const { opponent } = state.match.round;
      byId('level').hidden = opponent === 'friend';
      fill(byId('level-shown'), say(opponent));
    };
  },
};
