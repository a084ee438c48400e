// Owns the one state. Whatever happens takes one path: change, save, draw.

import { withAnswer } from '../engine/answers.js';
import { keyOf, PAUSES_MS } from '../engine/thinker.js';
import { localDate, NO_PROGRESS } from '../features/puzzles/progress.js';
import { withAttempt, withReply } from '../features/puzzles/puzzle.js';
import { withMatch, withMove } from '../game/changes.js';
import { newMatch } from '../game/match.js';
import { MATCH_MODE } from '../game/mode.js';
import { recentAfter } from '../game/recent.js';
import {
  readProgress,
  readRecent,
  readSave,
  writeProgress,
  writeRecent,
  writeSave,
} from '../game/save.js';
import { newSeed } from '../game/seed.js';
import { say } from '../ui/words.js';
import { createActions } from './actions.js';
import { createAddress } from './address.js';
import { createPreferences } from './preferences.js';
import { sceneOf } from './scene.js';
import { createShelf, createStorage } from './storage.js';

/**
 * @import { Change } from './actions.js'
 * @import { Engine, Reply } from '../engine/engine.js'
 * @import { Job } from '../engine/thinker.js'
 * @import { Scene, State } from './scene.js'
 * @typedef {Pick<Window, 'localStorage' | 'location' | 'history' | 'navigator'>} Tab
 */

/**
 * @param {Engine} engine
 * @param {Tab} tab  The window, or a test's stand-in for it.
 * @param {(scene: Scene) => void} draw
 */
export function createApp(engine, tab, draw) {
  const storage = createStorage(tab);
  const address = createAddress(engine, tab);
  const preferences = createPreferences(storage, tab.navigator.languages);
  const savedMatch = createShelf(storage, 'match', (text) => readSave(engine, text), writeSave);
  const savedRecent = createShelf(
    storage,
    'recent',
    (text) => readRecent(engine, text),
    writeRecent,
  );
  const savedProgress = createShelf(storage, 'puzzles', readProgress, writeProgress);

  /** @type {State} */
  let state = {
    match: newMatch(newSeed()),
    recent: [],
    progress: NO_PROGRESS,
    today: localDate(new Date()),
    mode: MATCH_MODE,
    preferences: preferences.load(),
    isSaved: true,
    answers: new Map(),
  };
  let scene = sceneOf(engine, state);

  const isNewDay = () => localDate(new Date()).day !== state.today.day;

  /** Another tab may have played on. Building on what it saved keeps both tabs' games. */
  function catchUp() {
    const [match, recent, progress] = [
      savedMatch.loadChanged(),
      savedRecent.loadChanged(),
      savedProgress.loadChanged(),
    ];
    const before = state;
    if (match.value) state = { ...state, ...withMatch(match.value) };
    if (recent.value) state = { ...state, recent: recent.value };
    if (progress.value) state = { ...state, progress: progress.value };
    if (isNewDay()) state = { ...state, today: localDate(new Date()) };
    if (state !== before) scene = sceneOf(engine, state);
    return match.problem ?? recent.problem ?? progress.problem;
  }

  /** @param {State} before */
  function save(before) {
    // The round that leaves is safe before the match lets go of it.
    const isSaved = [
      savedRecent.save(state.recent),
      savedMatch.save(state.match),
      savedProgress.save(state.progress),
    ].every(Boolean);
    preferences.save(state.preferences, before.preferences);
    address.save(state.mode);
    return isSaved;
  }

  /** @type {Change} */
  function change(transition) {
    const problem = catchUp();
    const before = state;
    state = { ...state, played: undefined, isEdit: false, ...transition(scene) };
    if (problem) state.notice = () => say(problem);
    state.recent = recentAfter(before, state, Date.now());
    state.isSaved = save(before);
    scene = sceneOf(engine, state);
    draw(scene);
  }

  return {
    actions: createActions(engine, change),
    openAddress: () => change(address.open),
    refresh: () => change(() => undefined),
    watchDate: () => isNewDay() && change(() => undefined),

    /** @param {Job} job @param {unknown} answer  From the worker. */
    takeAnswer: (job, answer) =>
      change((now) => {
        const { mode, answers } = now;
        if (!PAUSES_MS[job.task]) return { answers: withAnswer(answers, job, answer) };
        if (keyOf(job) !== keyOf(now.job)) return;
        if (mode.kind !== 'puzzle') return withMove(engine, now, Number(answer));
        if (job.task === 'keyMove') return withAttempt(engine, now, mode, Number(answer));
        return withReply(now, mode, /** @type {Reply} */ (answer));
      }),
  };
}
