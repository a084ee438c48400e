import { fill, icon, setAttributes } from './dom.js';
import { say } from './words.js';

/** @import { Word } from './words.js' */

/**
 * Fills in the markup, by its data-word, data-icon and data-label.
 * @param {string} language
 */
export function translatePage(language) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll('[data-word], [data-icon], [data-label]')) {
    const { word, label, icon: name } = /** @type {HTMLElement} */ (element).dataset;
    if (label) setAttributes(element, { 'aria-label': say(/** @type {Word} */ (label)) });
    if (word || name)
      fill(element, name ? icon(name) : '', word ? say(/** @type {Word} */ (word)) : '');
  }
}
