// Real C, as the build found it in core/, lightly coloured.

import { byId, create, fill, setAttributes, show } from '../../ui/dom.js';
import { language } from '../../ui/words.js';

// Each group is a class of style.css. What lies between them is plain.
const TOKENS = /(\/\/.*)|\b(if|for|return|continue|int|bool)\b|\b([A-Z_]+|\d+)\b/;
const CLASSES = ['', 'comment', 'keyword', 'constant'];

/**
 * @param {keyof typeof C_SOURCE | undefined} name  Nothing, to quote nothing.
 * @param {RegExp} [deciding]  Picks the lines to light.
 */
export function drawQuote(name, deciding) {
  show({ code: name, source: name && SOURCE_URL });
  if (!name) return;
  const { file, text } = C_SOURCE[name];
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
        {},
        ...`${line}\n`.split(TOKENS).map(coloured),
      ),
    ),
  );
  setAttributes(byId('source'), { href: SOURCE_URL + file });
  fill(byId('source'), file);
}
