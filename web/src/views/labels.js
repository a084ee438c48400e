// What the views call a player, a mark or a board, and the words that never change with the game.
import { say, setLanguage } from '../languages/words.js';
import { isComputer } from '../model/round.js';
import { fill, icon, setAttributes } from './dom.js';

/**
 * @import { Board } from '../engine/engine.js'
 * @import { Word } from '../languages/words.js'
 * @import { Players } from '../model/round.js'
 */

export const MARK_LETTERS = ['', 'X', 'O'];
const LONGEST_NAME = 24;

/**
 * A very long name loses its middle, since two such names often differ at the end.
 * @param {string} name
 */
function shorten(name) {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name;
  return [...letters.slice(0, LONGEST_NAME - 10), '…', ...letters.slice(-6)].join('');
}

/** @param {Players} players @param {number} mark */
export function playerName(players, mark) {
  if (isComputer(players, mark)) return say(players.opponent);
  const typed = shorten(players.names[mark - 1]);
  return typed || (players.opponent === 'friend' ? MARK_LETTERS[mark] : say('you'));
}

/** @param {Board} board */
export const sizeName = ({ rows, columns }) => `${rows}×${columns}`;

/** @param {Board} board */
export const goalName = ({ run }) => say(/** @type {Word} */ (`run${run}`));

/**
 * Fills in index.html, by its data-word, data-icon and data-label.
 * @param {string} language
 */
export function translatePage(language) {
  setLanguage(language);
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll('[data-word], [data-icon], [data-label]')) {
    const { word, label, icon: name } = /** @type {HTMLElement} */ (element).dataset;
    if (label) setAttributes(element, { 'aria-label': say(/** @type {Word} */ (label)) });
    if (word || name)
      fill(element, name ? icon(name) : '', word ? say(/** @type {Word} */ (word)) : '');
  }
}
