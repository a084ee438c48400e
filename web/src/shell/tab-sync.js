// Keeps the state and the browser's storage in step, whatever other tabs do meanwhile.

import { GAME_FORMATS } from '../model/match-formats.js';
import { upgradeSeats } from '../model/migrations.js';
import { readPreferences } from '../model/preferences.js';
import { isFinished } from '../model/recent.js';
import { mergedWith, snapshotOf } from '../model/snapshot.js';
import { STARTING_FEATURES } from './features.js';
import { createStorage, createStore } from './local-storage.js';

/**
 * @import { Rules } from '../engine/rules.js'
 * @import { Format, StorageFault } from '../model/schema.js'
 * @import { Word } from '../ui/words.js'
 * @import { AppState, Tab } from './app.js'
 */

/** @type {Record<string, Format<any>>} Every stored format, by its field of the state. */
export const FORMATS = Object.assign(
  {},
  ...Object.values(STARTING_FEATURES).map(({ formats }) => formats),
  GAME_FORMATS,
);

/** So much room is held back for the essential formats, by a key that holds only padding. */
const RESERVE = ' '.repeat(2 ** 15);

/** @param {Rules} rules @param {Tab} tab */
export function createTabSync(rules, tab) {
  const storage = createStorage(tab);
  const stores = Object.fromEntries(
    Object.entries(FORMATS).map(([field, format]) => [field, createStore(storage, rules, format)]),
  );
  /** @type {Record<string, string>} As they were last found in storage. */
  let storedPreferences = {};

  /** Only those that another tab has changed: this one's own may never have been stored. */
  function changedPreferences() {
    const before = storedPreferences;
    storedPreferences = readPreferences(storage.recall, tab.navigator.languages);
    return Object.entries(storedPreferences).filter(([key, value]) => value !== before[key]);
  }

  /** @type {(() => void)[] | undefined} Each clears a slot, once what it held has been saved. */
  let strays;

  /**
   * A tab that stayed open across an update saves apart. At start-up that is merged in, as a backup is.
   * @param {AppState} state
   */
  function mergeStrays(state) {
    const found = Object.entries(stores).flatMap(([field, { loadStray }]) => {
      const stray = loadStray();
      return stray ? { field, ...stray } : [];
    });
    strays = found.map(({ forget }) => forget);
    if (found.length === 0) return;
    const theirs = { ...state };
    for (const { field, value } of found) Reflect.set(theirs, field, value);
    Object.assign(state, mergedWith(state, snapshotOf({ ...theirs, ...upgradeSeats(theirs) })));
    for (const { others = {} } of found) Object.assign(state, mergedWith(state, others));
  }

  /**
   * Stores the scores, the games and the round on the board first, and then the rest. The games that
   * were only looked at go, oldest first, when anything needs their room.
   * @param {AppState} state
   */
  function saveFields(state) {
    let { viewed } = state;

    /** @param {() => StorageFault | undefined} write */
    function withRoom(write) {
      let fault = write();
      for (; fault === 'storageFull' && viewed.length > 0; fault = write()) {
        viewed = viewed.slice(0, viewed.length >> 1);
        stores.viewed.save(viewed, false);
      }
      return fault;
    }
    /** @param {string} field @param {unknown} value */
    function saveEssential(field, value) {
      const write = () => stores[field].save(value);
      return withRoom(write) && (storage.remember('reserve', '') ?? write());
    }

    const rosterFault = saveEssential('roster', state.roster);
    const recentFault = saveEssential('recent', state.recent);
    // The match carries the unfinished rounds that the list could not take. It waits only for the
    // scores, since the round that it last held may be a win that they lack.
    const filed = new Set(stores.recent.stored());
    const unfiled = recentFault
      ? state.recent.filter((game) => !filed.has(game) && !isFinished(rules, game))
      : [];
    const isCarrying =
      !rosterFault && unfiled.length > 0 && !saveEssential('match', { ...state.match, unfiled });
    const matchFault = rosterFault || isCarrying ? undefined : saveEssential('match', state.match);

    const hasReserve =
      storage.recall('reserve') || !withRoom(() => storage.remember('reserve', RESERVE));
    const faults = Object.keys(FORMATS)
      .filter((field) => !FORMATS[field].isEssential && field !== 'viewed')
      .map((field) =>
        withRoom(() => stores[field].save(Reflect.get(state, field), Boolean(hasReserve))),
      );
    withRoom(() => stores.viewed.save(viewed, Boolean(hasReserve)));
    return {
      viewed,
      storageFault: [rosterFault, recentFault, matchFault, ...faults].find(Boolean),
    };
  }

  return {
    /**
     * Takes in what other tabs have saved. Building on that keeps both tabs' games.
     * @param {AppState} before
     * @returns {{ state: AppState, problems: Word[] }}
     */
    load(before) {
      const state = { ...before };
      const readings = Object.entries(stores).map(([field, { loadChanged }]) => ({
        field,
        ...loadChanged(),
      }));
      const changed = readings.filter(({ value }) => value);
      for (const { field, value } of changed) Reflect.set(state, field, value);
      for (const { others = {} } of changed) Object.assign(state, mergedWith(state, others));
      if (!strays) mergeStrays(state);
      // What this tab could not save must outlast what another could.
      if (changed.length > 0 && before.storageFault)
        Object.assign(state, mergedWith(state, snapshotOf(before)));
      state.preferences = { ...before.preferences, ...Object.fromEntries(changedPreferences()) };
      return { state, problems: readings.flatMap(({ problem }) => problem ?? []) };
    },

    /** @param {AppState} before @param {AppState} state */
    save(before, state) {
      // Only what was chosen is kept, so that a language left alone goes on following the browser's.
      for (const [key, value] of Object.entries(state.preferences))
        if (value !== Reflect.get(before.preferences, key)) storage.remember(key, value);
      changedPreferences();
      const saved = saveFields(state);
      if (!saved.storageFault) for (const forget of strays?.splice(0) ?? []) forget();
      return saved;
    },
  };
}
