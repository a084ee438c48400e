// The places, the sound switch and the Menu.

import { FIRST_RULES } from '../game/match.js';
import {
  byId,
  dialogById,
  fieldById,
  fill,
  fillSelect,
  icon,
  onChange,
  setAttributes,
  show,
  whenChanged,
} from '../ui/dom.js';
import { dictionaries, say } from '../ui/words.js';

/**
 * @import { Actions } from './actions.js'
 * @import { FirstRule } from '../game/match.js'
 * @import { Scene } from './scene.js'
 */

const PLACES = /** @type {const} */ (['play', 'puzzles', 'learn']);

/** @param {FirstRule} rule */
const ruleName = (rule) => (rule === 'x' || rule === 'o' ? rule.toUpperCase() : say(rule));

/** @param {Scene} scene */
function drawMenu({ match, mode, preferences }) {
  const isOwn = mode.kind === 'match';
  show({ 'first-field': isOwn, 'side-field': isOwn && match.round.opponent !== 'friend' });
  const rules = FIRST_RULES.map((rule) => [rule, ruleName(rule)]);
  const languages = Object.entries(dictionaries).map(([code, words]) => [
    code,
    `${words.languageName}`,
  ]);
  fillSelect('first', rules, match.firstRule);
  fillSelect('language', languages, preferences.language);
  fieldById('own-mark').value = `${match.round.side}`;
  fieldById('coordinates').value = preferences.coordinates;
  fieldById('values').checked = match.showValues;
}

/** @param {Actions} actions */
export function createHeader(actions) {
  const menu = dialogById('menu');
  for (const place of PLACES) byId(`go-${place}`).onclick = () => actions.goTo(place);
  byId('sound').onclick = () =>
    actions.prefer({ sound: byId('sound').getAttribute('aria-pressed') === 'true' ? 'off' : 'on' });
  byId('open-menu').onclick = () => menu.showModal();
  menu.onclick = ({ target, x, y }) => {
    const { left, right, top, bottom } = menu.getBoundingClientRect();
    if (target === menu && (x < left || x > right || y < top || y > bottom)) menu.close();
  };
  onChange('first', (rule) => actions.setFirstRule(/** @type {FirstRule} */ (rule)));
  onChange('own-mark', (side) => actions.setUp({ side: Number(side) }));
  onChange('values', () => actions.set({ showValues: fieldById('values').checked }));
  onChange('coordinates', (form) => actions.prefer({ coordinates: form === 'h8' ? 'h8' : 'a0' }));
  onChange('language', (language) => actions.prefer({ language }));

  return whenChanged(
    /** @param {Scene} scene */
    ({ match: { round, firstRule, showValues }, mode, preferences }) => [
      round.opponent,
      round.side,
      firstRule,
      showValues,
      mode.kind,
      preferences,
    ],
    (scene) => {
      for (const place of PLACES)
        setAttributes(byId(`go-${place}`), { 'aria-current': place === scene.place });
      const isOn = scene.preferences.sound === 'on';
      setAttributes(byId('sound'), { 'aria-pressed': isOn });
      fill(byId('sound'), icon(isOn ? 'sound' : 'silent'));
      drawMenu(scene);
    },
  );
}
