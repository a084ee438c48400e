// Real code, as the build cut it from its file, coloured.
import 'prism-code-editor/prism/languages/c';
import 'prism-code-editor/prism/languages/javascript';
import { highlightText, languages } from 'prism-code-editor/prism';
import { byId, create, fill, setAttributes, show } from '../../ui/dom.js';
import { language } from '../../ui/words.js';

/** @param {string[]} names  Of excerpts from one file: see tools/bundle.js. */
export const textOf = (names) => names.map((name) => EXCERPTS[name].text).join('\n\n');

/** @param {string} id @param {string} text @param {string} grammar @param {RegExp} [deciding] */
function drawCode(id, text, grammar, deciding) {
  // The comments are in English.
  const shown = language === 'en' ? text : text.replace(/^ *\/\/.*\n| *\/\/.*/gm, '');
  const lines = shown.split('\n').map((line) => {
    const element = create(deciding?.test(line) ? 'mark' : 'span', { class: line ? '' : 'blank' });
    element.innerHTML = highlightText(`${line}\n`, languages[grammar]);
    return element;
  });
  fill(byId(id), ...lines);
}

/** @param {string[]} names @param {RegExp} [deciding]  Picks the lines to light. */
export function drawC(names, deciding) {
  const { file } = EXCERPTS[names[0]];
  drawCode('code', textOf(names), 'c', deciding);
  show({ source: SOURCE_URL });
  setAttributes(byId('source'), { href: SOURCE_URL + file });
  fill(byId('source'), file);
}

/** @param {string} text @param {RegExp} [deciding] */
export const drawJavaScript = (text, deciding) => drawCode('js-code', text, 'javascript', deciding);
