// Real C, as the build found it in core/, lightly coloured.

import { byId, create, fill, setAttributes, show } from '../../ui/dom.js';
import { language } from '../../ui/words.js';

/**
 * @typedef {'game_move' | 'game_check' | 'count_equal' | 'game_wins_along' | 'minimax_value'
 *   | 'minimax_alpha_beta'} Quoted  The functions that tools/bundle.js takes from core/.
 */

// Each group is a class of style.css. What lies between them is plain.
const TOKENS =
  /(\/\/.*)|\b(if|for|while|return|continue|static|const|int|bool)\b|\b([A-Z_]+|\d+)\b/;
const CLASSES = ['', 'comment', 'keyword', 'constant'];

/**
 * @param {Quoted[]} names  Of functions from one file.
 * @param {RegExp} [deciding]  Picks the lines to light.
 */
export function drawQuote(names, deciding) {
  show({ code: names.length, source: names.length && SOURCE_URL });
  if (names.length === 0) return;
  const { file } = C_SOURCE[names[0]];
  const text = names.map((name) => C_SOURCE[name].text).join('\n\n');
  // The comments are in English.
  const lines = text.split('\n').filter((line) => language === 'en' || !line.includes('//'));
  /** @param {string | undefined} part @param {number} index */
  const coloured = (part, index) =>
    part ? create('span', { class: CLASSES[index % 4] }, part) : '';
  fill(
    byId('code'),
    ...lines.map((line) =>
      create(
        deciding?.test(line) ? 'mark' : 'span',
        { class: line ? '' : 'blank' },
        ...`${line}\n`.split(TOKENS).map(coloured),
      ),
    ),
  );
  setAttributes(byId('source'), { href: SOURCE_URL + file });
  fill(byId('source'), file);
}
