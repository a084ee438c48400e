// Puts the page's words into the chosen language.
import * as LANGUAGES from './languages/index.js';

/**
 * @typedef {keyof typeof LANGUAGES.en} Word
 * @typedef {Record<Word, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Dictionary
 *   A text may hold {placeholders}. One with plural forms is chosen by {n}.
 */

/** @type {Record<string, Dictionary>} */
export const dictionaries = LANGUAGES;
export let language = 'en';

/**
 * The first that there is a dictionary for.
 * @param {...string} wishes  Such as "ru-RU".
 */
export function knownLanguage(...wishes) {
  const codes = wishes.map((wish) => wish.split('-')[0].toLowerCase());
  return codes.find((code) => Object.hasOwn(dictionaries, code)) ?? 'en';
}

/** @param {string} code  Of a known language. */
export function setLanguage(code) {
  language = code;
}

/**
 * @param {Word} word
 * @param {Record<string, string | number | undefined>} values
 */
export function say(word, values = {}) {
  const entry = dictionaries[language][word];
  const text =
    typeof entry === 'string'
      ? entry
      : entry[new Intl.PluralRules(language).select(Number(values.n))];
  return (text ?? '').replace(/{(\w+)}/g, (placeholder, key) => `${values[key] ?? placeholder}`);
}
