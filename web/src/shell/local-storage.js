// Keeps things in localStorage, which may be blocked, full, or changed by another tab at any time.
import { jsonOf, readStored } from '../model/schema.js';

/**
 * @import { Rules } from '../engine/rules.js'
 * @import { Format, Reading, StorageFault } from '../model/schema.js'
 * @import { Word } from '../ui/words.js'
 * @typedef {{ localStorage: Pick<Window['localStorage'], 'getItem' | 'setItem' | 'removeItem'> }} StorageOwner
 * @typedef {ReturnType<typeof createStorage>} Storage
 */

// All of an owner's GitHub Pages sites share one storage.
const PREFIX = 'm-tic-a-tac-x-toe:';

/** @param {StorageOwner} tab */
export const createStorage = (tab) => ({
  /** @param {string} key */
  recall(key) {
    try {
      return tab.localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  },

  /**
   * @param {string} key
   * @param {string} text
   * @returns {StorageFault | undefined}
   */
  remember(key, text) {
    try {
      tab.localStorage.setItem(PREFIX + key, text);
    } catch (error) {
      return `${error}`.includes('Quota') ? 'storageFull' : 'storageBlocked';
    }
  },

  /** @param {string} key  One that has just been recalled, so storage is not blocked. */
  forget: (key) => tab.localStorage.removeItem(PREFIX + key),
});

/**
 * A place for one value that all tabs share.
 * @template Value
 * @param {Storage} storage
 * @param {Rules} rules
 * @param {Format<Value>} format
 */
export function createStore(storage, rules, format) {
  let slot = 1;
  /** @type {Reading<Value> & { text: string } | undefined} What this tab last read or wrote. */
  let known;
  const key = (number = slot) => (number > 1 ? `${format.key}-${number}` : format.key);

  return {
    /** What this tab last read or wrote. */
    stored: () => known?.value,

    /**
     * @returns {Partial<Reading<Value>> & { problem?: Word }} No value, if this tab has it already.
     */
    loadChanged() {
      // What cannot be read is left as it is, and the next slot is used instead.
      for (let problem; ; slot++) {
        const text = storage.recall(key());
        if (text === null || text === known?.text) return { problem };
        const reading = readStored(format, rules, text);
        if (typeof reading === 'object') {
          known = { ...reading, text };
          return reading;
        }
        problem = format.problems[reading];
      }
    },

    /** What an older version's tab has saved in the next slot, since it could not read this one. */
    loadStray() {
      const strayKey = key(slot + 1);
      const text = storage.recall(strayKey);
      const reading = text && readStored(format, rules, text);
      if (!reading || typeof reading !== 'object') return;
      const isWhole = Object.values(reading.skipped ?? {}).flat().length === 0;
      return isWhole ? { ...reading, forget: () => storage.forget(strayKey) } : undefined;
    },

    /**
     * @param {Value} value
     * @param {boolean} [mayGrow]  Whether it may take more room than it has.
     * @returns {StorageFault | undefined}
     */
    save(value, mayGrow = true) {
      const skipped = known?.skipped;
      // What an older version held is written anew, so that it is upgraded only once.
      const text =
        known && value === known.value && !known.others
          ? known.text
          : JSON.stringify(jsonOf(format, value, skipped));
      const stored = storage.recall(key()) ?? '';
      if (!mayGrow && text.length > stored.length) return 'storageFull';
      const fault = text === stored ? undefined : storage.remember(key(), text);
      if (!fault) known = { text, value, skipped };
      return fault;
    },
  };
}
