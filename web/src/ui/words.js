// Puts the page's words into the chosen language. The first words of English are here from the start,
// and all others are added when they have arrived.
import { first } from './languages/en.js';

/**
 * @typedef {keyof typeof first | keyof typeof import('./languages/en.js').later} Word
 * @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Dictionary
 *   A text may hold {placeholders}. One with plural forms is chosen by {n}.
 * @typedef {Record<string, Dictionary>} WordsByLanguage  The keys are the languages' codes.
 * @typedef {string | { verbatim: string }} Part
 * @typedef {Part[]} Phrase  A sentence in which the names of people and cells stay apart.
 * @typedef {Record<string, Phrase | string | number | undefined>} Values  For the placeholders.
 */

/** @type {WordsByLanguage} */
export const dictionaries = { en: first };
export let language = 'en';

/** @param {WordsByLanguage} more */
export function addWords(more) {
  for (const [code, words] of Object.entries(more))
    dictionaries[code] = { ...dictionaries[code], ...words };
}

/** @param {string} wish  Such as "ru-RU". */
export const codeOf = (wish) => wish.split('-')[0].toLowerCase();

/**
 * The first that there is a dictionary for.
 * @param {string[]} wishes
 */
export const knownLanguage = (wishes) =>
  wishes.map(codeOf).find((code) => Object.hasOwn(dictionaries, code)) ?? 'en';

/** @param {string} code  Of a known language. */
export function setLanguage(code) {
  language = code;
}

/**
 * A name. It may run right to left, and a browser must not translate it.
 * @param {string} text
 * @returns {Phrase}
 */
export const verbatim = (text) => [{ verbatim: text }];

/** @type {Record<string, Intl.PluralRules>} They are slow to make. */
const plurals = {};

/** @param {string} code */
const pluralsOf = (code) => (plurals[code] ??= new Intl.PluralRules(code));

/** @param {Word} word @param {Values} values @returns {Phrase} */
export function phrase(word, values = {}) {
  const entry = dictionaries[language][word];
  const text =
    typeof entry === 'string' ? entry : entry[pluralsOf(language).select(Number(values.n))];
  return (text ?? '').split(/{(\w+)}/).flatMap((piece, index) => {
    const value = index % 2 ? (values[piece] ?? `{${piece}}`) : piece;
    return Array.isArray(value) ? value : `${value}`;
  });
}

/** @param {Phrase} parts */
export const plainText = (parts) =>
  parts.map((part) => (typeof part === 'string' ? part : part.verbatim)).join('');

/** @param {Word} word @param {Values} [values] */
export const say = (word, values) => plainText(phrase(word, values));

/** @param {string} text */
export const capitalised = (text) => text.replace(/^./, (first) => first.toUpperCase());

/**
 * Sentences one after another. The blank ones are left out.
 * @param {...(Phrase | string | false | undefined)} all
 * @returns {Phrase}
 */
export const sentences = (...all) =>
  all.flatMap((each) => (each && each.length > 0 ? [' ', ...[each].flat()] : [])).slice(1);
