// The player's choices that are no part of a match. Each is stored as a word under a key of its own.
import { THEMES } from '../ui/theme.js';
import { knownLanguage } from '../ui/words.js';
import { LEVELS } from './round.js';

/**
 * @typedef {object} Preferences
 * @property {string} language
 * @property {'on' | 'off'} sound
 * @property {typeof THEMES[number]} theme
 * @property {'a0' | 'h8'} coordinates  No longer a choice. It says how an old study's comments name cells.
 * @property {typeof LEVELS[number]} level  The one that choosing Computer brings back.
 * @property {string} name  What the player calls themselves to a friend.
 * @property {string} boards  The latest custom boards, such as "6x7/4 8x8/5".
 * @property {string} classic  What was last chosen in that game's sheet, such as "4x4/4".
 * @property {string} five  The same for five in a row, such as "10x10/5 exact fair".
 * @property {string} learn  Where Learn was left, as a link's key of that name says it.
 * @property {string} idea  The name of the page of How to win that was last open.
 * @property {string} persistence  The day since 1970 on which the browser was last asked to keep what is stored.
 * @property {'made' | 'unmade'} suggestion  Whether another game was offered, after a run of draws.
 * @property {string} promoted  Who has been offered which level, such as "ID:medium ID:hard".
 * @typedef {(key: string) => string | null} Recall  Reads the browser's storage.
 */

/**
 * The languages that the player would like, the best first.
 * @param {Recall} recall
 * @param {readonly string[]} languages  The browser's.
 */
export const languageWishes = (recall, languages) =>
  [recall('language') || [], ...languages].flat();

/** @param {Recall} recall @param {readonly string[]} languages @returns {Preferences} */
export const readPreferences = (recall, languages) => ({
  language: knownLanguage(languageWishes(recall, languages)),
  sound: recall('sound') === 'off' ? 'off' : 'on',
  theme: THEMES.find((theme) => theme === recall('theme')) ?? 'system',
  coordinates: recall('coordinates') === 'h8' ? 'h8' : 'a0',
  level: LEVELS.find((level) => level === recall('level')) ?? 'easy',
  name: recall('name') ?? '',
  boards: recall('boards') ?? '',
  classic: recall('classic') ?? '',
  five: recall('five') ?? '',
  learn: recall('learn') ?? '',
  idea: recall('idea') ?? '',
  suggestion: recall('suggestion') === 'made' ? 'made' : 'unmade',
  promoted: recall('promoted') ?? '',
  persistence: recall('persistence') ?? '',
});

/** @param {{ preferences: Preferences }} state @param {Partial<Preferences>} choice */
export const prefer = ({ preferences }, choice) => ({ preferences: { ...preferences, ...choice } });
