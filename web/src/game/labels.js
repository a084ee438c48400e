// What the views call a player, a mark or a board, and the words that never change with the game.
import { DRAW, O, X } from '../engine/engine.js';
import { create, fill, icon, setAttributes } from '../ui/dom.js';
import { say, setLanguage } from '../ui/words.js';
import { isComputer } from './round.js';

/**
 * @import { Board } from '../engine/engine.js'
 * @import { Word } from '../ui/words.js'
 * @import { Players } from './round.js'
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
function plainName(players, mark) {
  if (isComputer(players, mark)) return say(players.opponent);
  const typed = shorten(players.names[mark - 1]);
  return typed || (players.opponent === 'friend' ? MARK_LETTERS[mark] : say('you'));
}

/** @param {Players} players */
export function haveSameName(players) {
  const [x, o] = [X, O].map((mark) => plainName(players, mark).normalize().toLowerCase());
  return x === o;
}

/**
 * A link may bring two equal names.
 * @param {Players} players
 * @param {number} mark
 */
export const playerName = (players, mark) =>
  plainName(players, mark) + (haveSameName(players) ? ` (${MARK_LETTERS[mark]})` : '');

/**
 * The name has an element of its own, so that it can run right to left.
 * @param {Word} word
 * @param {string} name
 */
export function sayWithName(word, name) {
  const [before, after] = say(word).split('{name}');
  return [before, create('bdi', {}, name), after];
}

/**
 * Whether a mark is that of a lone, nameless player, whom the page calls "you".
 * @param {Players} players
 * @param {number} mark
 */
export const isYou = (players, mark) =>
  players.opponent !== 'friend' && mark === players.side && !players.names[mark - 1];

/** @param {Players} players @param {number} result */
export function resultWords(players, result) {
  if (result === DRAW) return [say('drawn')];
  return isYou(players, result) ? [say('youWon')] : sayWithName('won', playerName(players, result));
}

/** @param {Board} board */
export const sizeName = ({ rows, columns }) => `${rows}×${columns}`;

/** @param {Board} board */
export const goalName = ({ run }) => say(/** @type {Word} */ (`run${run}`));

/**
 * Fills in app.html, by its data-word, data-icon and data-label.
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
