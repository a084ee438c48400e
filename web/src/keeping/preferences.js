// The player's choices that are no part of a match. Each is a word under a key of its own.
import { knownLanguage } from '../languages/words.js';
import { LEVELS } from '../model/round.js';
import { recall, remember } from './storage.js';

/**
 * @typedef {object} Preferences
 * @property {string} language
 * @property {'on' | 'off'} sound
 * @property {typeof LEVELS[number]} level  The one that choosing Computer brings back.
 */

/** @returns {Preferences} */
export const loadPreferences = () => ({
  language: knownLanguage(recall('language') ?? '', ...navigator.languages),
  sound: recall('sound') === 'off' ? 'off' : 'on',
  level: LEVELS.find((level) => level === recall('level')) ?? 'easy',
});

/**
 * Only what was chosen is kept, so that a language left alone goes on following the browser's.
 * @param {Record<string, string>} now
 * @param {Record<string, string>} before
 */
export function savePreferences(now, before) {
  for (const [key, value] of Object.entries(now)) if (value !== before[key]) remember(key, value);
}
