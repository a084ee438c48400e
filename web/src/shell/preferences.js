// The player's choices that are no part of a match. Each is a word under a key of its own.

import { LEVELS } from '../game/round.js';
import { knownLanguage } from '../ui/words.js';

/**
 * @typedef {object} Preferences
 * @property {string} language
 * @property {'on' | 'off'} sound
 * @property {'a0' | 'h8'} coordinates  The article's, or the clubs'.
 * @property {typeof LEVELS[number]} level  The one that choosing Computer brings back.
 */

/**
 * @param {import('./storage.js').Storage} storage
 * @param {readonly string[]} languages  The browser's.
 */
export const createPreferences = ({ recall, remember }, languages) => ({
  /** @returns {Preferences} */
  load: () => ({
    language: knownLanguage(recall('language') ?? '', ...languages),
    sound: recall('sound') === 'off' ? 'off' : 'on',
    coordinates: recall('coordinates') === 'h8' ? 'h8' : 'a0',
    level: LEVELS.find((level) => level === recall('level')) ?? 'easy',
  }),

  /**
   * Only what was chosen is kept, so that a language left alone goes on following the browser's.
   * @param {Record<string, string>} now
   * @param {Record<string, string>} before
   */
  save(now, before) {
    for (const [key, value] of Object.entries(now)) if (value !== before[key]) remember(key, value);
  },
});
