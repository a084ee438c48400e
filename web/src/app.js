// Owns the one state. Whatever happens takes one path: change, save, draw.
import { createActions, MOVED_ON, newSeed, withMatch, withMove, withNotice } from './actions.js';
import { createThinker, keyOf } from './engine/thinker.js';
import { readLink, writeLink } from './keeping/link.js';
import { loadPreferences, savePreferences } from './keeping/preferences.js';
import { createStorage } from './keeping/storage.js';
import { say } from './languages/words.js';
import { newMatch } from './model/match.js';
import { MATCH_MODE, visitOf } from './model/mode.js';
import { stepTo } from './model/round.js';
import { sceneOf } from './model/scene.js';
import { createPage } from './views/page.js';

/**
 * @import { Change } from './actions.js'
 * @import { Engine } from './engine/engine.js'
 * @import { Round } from './model/round.js'
 * @import { State } from './model/scene.js'
 */

/** @param {Engine} engine @returns {Partial<State>} */
function fromAddress(engine) {
  const link = readLink(engine, location.hash);
  if (!link) return { ...MOVED_ON, mode: MATCH_MODE, notice: undefined };
  if ('moves' in link)
    return { ...MOVED_ON, mode: { kind: 'link', round: link }, notice: undefined };
  const where = link.move ? 'badLinkMove' : link.text ? 'badLinkKey' : 'badLink';
  return { notice: () => say(where, { ...link, cause: say(link.cause) }) };
}

/**
 * A visit lives in the address, and so survives a reload.
 * @param {Engine} engine
 * @param {Round | undefined} visit
 * @param {boolean} isNewPlace
 */
function saveAddress(engine, visit, isNewPlace) {
  const hash = visit ? writeLink(engine, stepTo(visit, Infinity)) : '';
  if (hash === location.hash) return;
  const address = location.href.split('#')[0] + hash;
  try {
    history[isNewPlace ? 'pushState' : 'replaceState'](null, '', address);
  } catch {
    // Safari limits how often the address may change. The next change catches up.
  }
}

/** @param {Engine} engine @param {WebAssembly.Module} module */
export function startApp(engine, module) {
  /** @type {State} */
  const state = {
    match: newMatch(newSeed()),
    mode: MATCH_MODE,
    place: 'play',
    preferences: loadPreferences(),
    answers: {},
  };
  const storage = createStorage(engine, (problem) => Object.assign(state, withNotice(problem)));
  let scene = sceneOf(engine, state);

  /** @type {Change} */
  function change(transition) {
    // Another tab may have played on. Building on its match keeps both tabs' scores.
    const saved = storage.loadChanged();
    if (saved) {
      Object.assign(state, visitOf(state.mode) ? { match: saved } : withMatch(saved));
      scene = sceneOf(engine, state);
    }
    const { match, preferences } = state;
    const visited = visitOf(state.mode);
    Object.assign(state, transition(scene));

    const visit = visitOf(state.mode);
    if (state.match !== match || (!visit && !saved)) storage.save(state.match);
    if (state.preferences !== preferences) savePreferences(state.preferences, preferences);
    if (visit !== visited) saveAddress(engine, visit, !visit || !visited);

    scene = sceneOf(engine, state);
    draw(scene);
    think(scene.job);
  }

  const draw = createPage(createActions(engine, change));
  const think = createThinker(
    module,
    engine,
    (job, answer) =>
      change((now) => {
        if (job.task !== 'think')
          return { answers: { ...state.answers, [job.task]: { key: keyOf(job), answer } } };
        return keyOf(job) === keyOf(now.job) && withMove(engine, now, Number(answer));
      }),
    () => change(() => withNotice('workerFailed')),
  );

  function openAddress() {
    Object.assign(state, fromAddress(engine));
    saveAddress(engine, visitOf(state.mode), false); // tidies a good link, and takes back a bad one
    change(() => undefined);
  }
  addEventListener('hashchange', openAddress);
  addEventListener('storage', () => change(() => undefined));
  openAddress();
}
