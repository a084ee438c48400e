// Keeps things in localStorage, which may be blocked, full, or changed by another tab at any time.

/**
 * @import { Engine } from '../engine/engine.js'
 * @import { Format } from '../game/format.js'
 * @import { Word } from '../ui/words.js'
 * @typedef {ReturnType<typeof createStorage>} Storage
 */

// All of an owner's GitHub Pages sites share one storage.
const PREFIX = 'm-tic-a-tac-x-toe:';

/** @param {Pick<Window, 'localStorage'>} tab */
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
   * Returns whether it worked.
   * @param {string} key
   * @param {string} text
   */
  remember(key, text) {
    try {
      tab.localStorage.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  },
});

/**
 * A place for one value that all tabs share.
 * @template {object} Value
 * @param {Storage} storage
 * @param {Engine} engine
 * @param {Format<Value>} format
 */
export function createStore(storage, engine, { key: name, read, write }) {
  let slot = 1;
  /** @type {{ text: string, value: Value } | undefined} What this tab last read or wrote. */
  let known;
  const key = () => (slot > 1 ? `${name}-${slot}` : name);

  return {
    /** @returns {{ value?: Value, problem?: Word }} No value, if this tab has it already. */
    loadChanged() {
      // What cannot be read is left as it is, and the next slot is used instead.
      for (let problem; ; slot++) {
        const text = storage.recall(key());
        if (text === null || text === known?.text) return { problem };
        const value = read(engine, text);
        if (typeof value === 'object') {
          known = { text, value };
          return { value };
        }
        problem = value;
      }
    },

    /**
     * Returns whether the value is now stored.
     * @param {Value} value
     */
    save(value) {
      const text = value === known?.value ? known.text : write(value);
      const isStored = text === storage.recall(key()) || storage.remember(key(), text);
      if (isStored) known = { text, value };
      return isStored;
    },
  };
}
