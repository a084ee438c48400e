// Keeps the match and the preferences in localStorage, which may be blocked, full, or changed by
// another tab at any time.
import { readSave, writeSave } from './save.js';

/**
 * @import { Engine } from '../engine/engine.js'
 * @import { Match } from '../model/match.js'
 */

// All of an owner's GitHub Pages sites share one storage.
const PREFIX = 'm-tic-a-tac-x-toe:';

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * Returns whether it worked.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Engine} engine
 * @param {(problem: 'saveDamaged' | 'saveNewer' | 'cannotSave') => void} report
 */
export function createStorage(engine, report) {
  let slot = 1;
  /**
   * What the slot held when this tab last read or wrote it.
   * @type {string | null}
   */
  let known = null;
  let warned = false;
  const key = () => (slot > 1 ? `match-${slot}` : 'match');

  return {
    /** The saved match, if it is not the one that this tab already has. */
    loadChanged() {
      // A save that cannot be read is left as it is, and the next slot is used instead.
      for (let problem; ; slot++) {
        const text = recall(key());
        if (text === null && problem) report(problem);
        if (text === null || text === known) return;
        const match = readSave(engine, text);
        if (typeof match === 'object') {
          known = text;
          return match;
        }
        problem = match;
      }
    },

    /** @param {Match} match */
    save(match) {
      const text = writeSave(match);
      if (text === recall(key()) || remember(key(), text)) {
        known = text;
      } else if (!warned) {
        warned = true;
        report('cannotSave');
      }
    },
  };
}
