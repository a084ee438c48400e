// Small helpers that the views share. Text only ever enters the page as text.

import { language, say } from '../languages/words.js';
import { isComputer } from '../model/round.js';

/**
 * @import { Players } from '../model/round.js'
 * @import { Word } from '../languages/words.js'
 */

export const MARK_LETTERS = ['', 'X', 'O'];

/** @param {number} count */
export const range = (count) => [...Array(count).keys()];

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * An input or a select.
 * @param {string} id
 */
export const fieldById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {Element} element
 * @param {Record<string, string | number | boolean>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...(Node | string)} children
 */
export function create(tag, attributes = {}, ...children) {
  const isSvg = ['svg', 'use', 'path'].includes(tag);
  const element = isSvg
    ? document.createElementNS('http://www.w3.org/2000/svg', tag)
    : document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * Replaces an element's content only if it differs, so that focus stays, animations do not restart,
 * and screen readers do not repeat themselves.
 * @param {Element} element @param {...(Node | string)} children
 */
export function fill(element, ...children) {
  const wanted = create('div', {}, ...children.filter(Boolean));
  if (wanted.innerHTML !== element.innerHTML) element.replaceChildren(...wanted.childNodes);
}

/**
 * @param {string} id
 * @param {string[][]} options  Each is [value, label].
 * @param {string} chosen
 */
export function fillSelect(id, options, chosen) {
  fill(byId(id), ...options.map(([value, label]) => create('option', { value }, label)));
  fieldById(id).value = chosen;
}

/** @param {Record<string, boolean>} shownById */
export function show(shownById) {
  for (const [id, shown] of Object.entries(shownById)) byId(id).hidden = !shown;
}

/** @param {number} mark @param {'solid' | 'flat'} look */
export const markPicture = (mark, look = 'solid') =>
  create('svg', { 'aria-hidden': true }, create('use', { href: `#${look}${mark}` }));

/** @param {Players} players @param {number} mark */
export function playerName(players, mark) {
  if (isComputer(players, mark)) return say(players.opponent);
  return (
    players.names[mark - 1] || (players.opponent === 'friend' ? MARK_LETTERS[mark] : say('you'))
  );
}

export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll('[data-word]')) {
    fill(element, say(/** @type {Word} */ (element.getAttribute('data-word'))));
  }
}
