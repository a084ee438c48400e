// What every stored format has, and the checks that their readers share.

/**
 * @import { Rules } from '../engine/rules.js'
 * @import { Word } from '../ui/words.js'
 * @typedef {'storageFull' | 'storageBlocked'} StorageFault
 * @typedef {Record<string, any>} Fields  Stored parts of the state, by their names there.
 * @typedef {Record<string, any[]>} Skipped  The entries that could not be read, by their lists.
 */

/**
 * @template Value
 * @typedef {object} Reading
 * @property {Value} value
 * @property {Skipped} [skipped]  They are written back as they were, so that nothing is erased.
 * @property {Fields} [others]  What an older version held that now belongs to other formats.
 */

/**
 * @template Value
 * @typedef {object} Format
 * @property {string} key  In the browser's storage, and in a backup.
 * @property {number} version  The one that it writes. It reads every earlier one too.
 * @property {(rules: Rules, json: any) => Reading<Value> | false} read  May throw, too.
 * @property {(value: Value, skipped: Skipped) => object} write
 * @property {(rules: Rules, ours: Value, theirs: Value) => Value} merge
 *   Loses nothing of either, and changes nothing when it is done again.
 * @property {{ damaged: Word, newer: Word }} problems
 * @property {boolean} [isOptional]  Whether a backup may be from before there was such a format.
 * @property {boolean} [isEssential]  Whether room is held back for it when storage fills up.
 * @property {(value: Value) => boolean} [isWorthKeeping]  Whether to ask the browser never to drop it.
 */

/**
 * @template Value
 * @param {Format<Value>} format
 * @param {Rules} rules
 * @param {string} text
 * @returns {Reading<Value> | 'damaged' | 'newer'}
 */
export function readStored(format, rules, text) {
  try {
    const json = JSON.parse(text);
    if (json.version > format.version) return 'newer';
    return (isCount(json.version) && json.version > 0 && format.read(rules, json)) || 'damaged';
  } catch {
    return 'damaged';
  }
}

/** @template Value @param {Format<Value>} format @param {Value} value @param {Skipped} [skipped] */
export const jsonOf = (format, value, skipped = {}) => ({
  version: format.version,
  ...format.write(value, skipped),
});

/**
 * Parts a list into its sound entries and the rest.
 * @template Entry
 * @param {Entry[]} entries
 * @param {(entry: Entry) => boolean} check  May throw, when a part is missing.
 * @returns {[Entry[], Entry[]]}
 */
export function partition(entries, check) {
  /** @type {[Entry[], Entry[]]} */
  const parts = [[], []];
  entries.forEach((entry) => {
    try {
      parts[check(entry) ? 0 : 1].push(entry);
    } catch {
      parts[1].push(entry);
    }
  });
  return parts;
}

/** @param {unknown} value */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @param {unknown} value */
export const isText = (value) => typeof value === 'string';

/** @param {any} value  In milliseconds since 1970. */
export const isDate = (value) => isCount(value) && isCount(new Date(value).getTime());

/**
 * @param {unknown} value
 * @param {(item: any) => boolean} isValid
 * @param {number} [length]
 */
export const isList = (value, isValid, length) =>
  Array.isArray(value) && value.every(isValid) && value.length === (length ?? value.length);

/** @param {unknown} value  X's wins, O's wins and draws. */
export const isScore = (value) => isList(value, isCount, 3);
