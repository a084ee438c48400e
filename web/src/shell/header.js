// The places, the sound switch, and the Menu with the preferences.

import { prefer } from '../model/preferences.js';
import {
  byId,
  create,
  dialogById,
  fieldById,
  fill,
  fillSelect,
  icon,
  onChange,
  setAttributes,
  whenChanged,
} from '../ui/dom.js';
import { createThemeSwitch, THEMES } from '../ui/theme.js';
import { dictionaries, language, say } from '../ui/words.js';
import { STARTING_FEATURES } from './features.js';

/**
 * @import { App } from './app.js'
 * @import { DrawPart } from './page.js'
 */

/** The Menu may be open before the other languages have arrived. */
const drawLanguages = whenChanged(
  (/** @type {string[]} */ codes) => [codes.length, language],
  (codes) => {
    const options = codes.map((code) => [code, `${dictionaries[code].languageName}`]);
    fillSelect('language', options, language);
  },
);

/** @param {App} app */
function wireMenu({ act }) {
  const menu = dialogById('menu');
  byId('open-menu').onclick = () => menu.showModal();
  menu.onclick = ({ target, x, y }) => {
    const { left, right, top, bottom } = menu.getBoundingClientRect();
    if (target === menu && (x < left || x > right || y < top || y > bottom)) menu.close();
  };
  onChange('theme', (name) => act(prefer, { theme: THEMES.find((theme) => theme === name) }));
  onChange('language', (code) => act(prefer, { language: code }));
}

/** @param {App} app @returns {DrawPart} */
export function mountHeader(app) {
  const places = Object.entries(STARTING_FEATURES).flatMap(([name, { screen }]) => {
    if (!screen?.enter) return [];
    const button = create('button', {
      id: `go-${screen.place}`,
      type: 'button',
      'data-once': true,
    });
    button.onclick = () => app.enter(name);
    byId('places').append(button);
    return { button, place: screen.place };
  });
  byId('sound').onclick = () =>
    app.act((state) => prefer(state, { sound: state.preferences.sound === 'on' ? 'off' : 'on' }));
  wireMenu(app);
  const applyTheme = createThemeSwitch();

  return ({ screen, preferences }) => {
    for (const { button, place } of places) {
      fill(button, say(place));
      setAttributes(button, { 'aria-current': place === screen.place });
    }
    const isOn = preferences.sound === 'on';
    setAttributes(byId('sound'), { 'aria-pressed': isOn });
    fill(byId('sound'), icon(isOn ? 'sound' : 'silent'));
    drawLanguages(Object.keys(dictionaries));
    applyTheme(preferences.theme);
    fieldById('theme').value = preferences.theme;
  };
}
