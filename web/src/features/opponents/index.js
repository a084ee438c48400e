// Choosing the computer's level, by its picture.
import { nextStep, setUp } from '../../model/changes.js';
import { TOP_STEP } from '../../model/match-me.js';
import { LEVELS } from '../../model/round.js';
import { byId, create, dialogById, fill, icon, range } from '../../ui/dom.js';
import { facePicture } from '../../ui/faces.js';
import { say } from '../../ui/words.js';

/** @import { Act, Feature, Now } from '../feature.js' */

/** @param {Now} now @param {typeof LEVELS[number]} level @param {Act} act */
function cardOf(now, level, act) {
  const { round } = now.match;
  const note =
    level === 'matched'
      ? say('matchedNote', { step: nextStep(now, round), n: TOP_STEP })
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
    /** @type {Now} */
    let latest;
    byId('level').onclick = () => {
      const cards = LEVELS.map((level) => cardOf(latest, level, act));
      byId('level-cards').replaceChildren(...cards);
      dialogById('levels').showModal();
      cards.find((card) => card.getAttribute('aria-current') === 'true')?.focus();
    };
    return (now) => {
      latest = now;
      const { opponent } = now.match.round;
      byId('level').hidden = opponent === 'friend';
      fill(byId('level-shown'), say(opponent));
    };
  },
};
