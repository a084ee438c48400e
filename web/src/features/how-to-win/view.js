// The card with the idea: its picture, its two sentences, and the list of the other pages.
import { diagram } from '../../board/diagrams.js';
import { byId, fill, fillSelect, onChange, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { openPage } from './actions.js';
import { PAGES } from './pages.js';

/**
 * @import { Act, Draw } from '../feature.js'
 * @import { Own } from './index.js'
 */

/** @param {Act<Own>} act @returns {Draw<Own>} */
export function mount(act) {
  onChange('ideas', (index) => act(openPage, Number(index)));
  return ({ practice }, _, own) => {
    show({ idea: own });
    if (!own) return;
    const page = PAGES[practice.index];
    const titles = PAGES.map(({ name }, index) => [`${index}`, say(`${name}Title`)]);
    fillSelect('ideas', titles, `${practice.index}`);
    fill(byId('idea-picture'), diagram(page.diagram));
    fill(byId('idea-title'), say(`${page.name}Title`));
    fill(byId('idea-number'), say('pageOf', { page: practice.index + 1, n: PAGES.length }));
    fill(byId('idea-text'), say(`${page.name}Text`));
  };
}
