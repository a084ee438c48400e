// Keeps the state and the browser's storage in step, whatever other tabs do meanwhile.

import { GAME_FORMATS } from '../model/match-formats.js';
import { readPreferences } from '../model/preferences.js';
import { mergedWith, snapshotOf } from '../model/snapshot.js';
import { STARTING_FEATURES } from './features.js';
import { createStorage, createStore } from './local-storage.js';

/**
 * @import { Rules } from '../engine/rules.js'
 * @import { Format } from '../model/schema.js'
 * @import { Word } from '../ui/words.js'
 * @import { AppState, Tab } from './app.js'
 */

/** @type {Record<string, Format<any>>} By field. Each comes after those that it needs. */
export const FORMATS = Object.assign(
  {},
  ...Object.values(STARTING_FEATURES).map(({ formats }) => formats),
  GAME_FORMATS,
);

/** @param {Rules} rules @param {Tab} tab */
export function createTabSync(rules, tab) {
  const storage = createStorage(tab);
  const stores = Object.entries(FORMATS).map(([field, format]) => ({
    field,
    needs: format.needs ?? [],
    ...createStore(storage, rules, format),
  }));
  /** @type {Record<string, string>} As they were last found in storage. */
  let storedPreferences = {};

  /** Only those that another tab has changed: this one's own may never have been stored. */
  function changedPreferences() {
    const before = storedPreferences;
    storedPreferences = readPreferences(storage.recall, tab.navigator.languages);
    return Object.entries(storedPreferences).filter(([key, value]) => value !== before[key]);
  }

  return {
    /**
     * Takes in what other tabs have saved. Building on that keeps both tabs' games.
     * @param {AppState} before
     * @returns {{ state: AppState, problems: Word[] }}
     */
    load(before) {
      const state = { ...before };
      const readings = stores.map(({ field, loadChanged }) => ({ field, ...loadChanged() }));
      const changed = readings.filter(({ value }) => value);
      for (const { field, value } of changed) Reflect.set(state, field, value);
      for (const { others = {} } of changed) Object.assign(state, mergedWith(state, others));
      // What this tab could not save must outlast what another could.
      if (changed.length > 0 && !before.isSaved)
        Object.assign(state, mergedWith(state, snapshotOf(before)));
      state.preferences = { ...before.preferences, ...Object.fromEntries(changedPreferences()) };
      return { state, problems: readings.flatMap(({ problem }) => problem ?? []) };
    },

    /**
     * @param {AppState} before
     * @param {AppState} state
     * @returns {boolean} Whether the browser took it all.
     */
    save(before, state) {
      // Only what was chosen is kept, so that a language left alone goes on following the browser's.
      for (const [key, value] of Object.entries(state.preferences))
        if (value !== Reflect.get(before.preferences, key)) storage.remember(key, value);
      changedPreferences();
      const unsaved = new Set();
      for (const { field, needs, save } of stores)
        if (needs.some((each) => unsaved.has(each)) || !save(Reflect.get(state, field)))
          unsaved.add(field);
      return unsaved.size === 0;
    },
  };
}
