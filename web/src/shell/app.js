// Owns the one state. Whatever happens takes one path: change, save, draw.

import { createQueue, withAnswer } from '../engine/answers.js';
import { keyOf } from '../engine/thinker.js';
import { gameAddress, gameAt } from '../model/addresses.js';
import { badLinkText, LONGEST_LINK } from '../model/link.js';
import { readKeys } from '../model/link-text.js';
import { newMatch } from '../model/match.js';
import { withTrialKept } from '../model/recent.js';
import { EMPTY_ROSTER } from '../model/roster.js';
import { say, setLanguage } from '../ui/words.js';
import { embeddedScene } from './embedding.js';
import { FIRST_FEATURES, STARTING_FEATURES } from './features.js';
import { createHistory } from './history.js';
import { createTabSync, FORMATS } from './tab-sync.js';

/**
 * @import { Engine } from '../engine/engine.js'
 * @import { Rules } from '../engine/rules.js'
 * @import { Job } from '../engine/thinker.js'
 * @import { Act, Change, Route, Scene, Screen, State } from '../features/feature.js'
 * @import { Address } from '../model/addresses.js'
 * @import { BadLink } from '../model/link.js'
 * @import { Word } from '../ui/words.js'
 * @import { Features } from './features.js'
 * @import { Entry } from './history.js'
 * @import { StorageOwner } from './local-storage.js'
 * @typedef {State & { screen: Screen<any>, features: Record<string, { screen?: Route | Screen<any> }> }} AppState
 * @typedef {Pick<Window, 'setTimeout' | 'clearTimeout'> & StorageOwner & { location: Pick<Location, 'hash' | 'href'> }
 *   & { navigator: Pick<Navigator, 'languages'>, history?: History }} Tab  An embedded one has no history.
 * @typedef {ReturnType<typeof createApp>} App
 */

const TYPING_PAUSE_MS = 300;
const STILL_LOADING = () => say('notLoaded');

/**
 * There is none for an address that is too long to read.
 * @param {AppState} state
 * @param {Address} address
 */
function routeTo({ features }, { hash }) {
  if (hash.length > LONGEST_LINK) return;
  const keys = readKeys(hash);
  return Object.values(features).findLast(({ screen }) => screen?.claims(keys))?.screen;
}

/**
 * Whether a change needs a feature that is still on its way.
 * @param {AppState} state
 * @param {Change} change
 */
function isTooEarly(state, { go, shareRequest }) {
  const route = go && routeTo(state, go);
  return route ? !('open' in route) : Boolean(shareRequest && !state.engine);
}

/**
 * An address that cannot be opened leaves the screen as it was.
 * @param {AppState} state
 * @param {Address} address
 * @returns {AppState}
 */
function opened(state, address) {
  const screen = /** @type {Screen<any> | undefined} */ (routeTo(state, address));
  /** @type {Change | BadLink} */
  const change = screen?.open(state, address) ?? { cause: 'linkTooLong' };
  if ('cause' in change) return { ...state, notice: () => badLinkText(change) };
  return { ...state, ...change, screen: screen ?? state.screen };
}

/**
 * Back and Forward also bring back the game that was in play, unless it has only gone further.
 * @param {State} state
 * @param {Omit<Entry, 'trail'>} entry
 * @returns {Change}
 */
function arrival({ rules, outside }, { address, inPlay }) {
  const game = inPlay && gameAt(rules, inPlay);
  const stays = !inPlay || (game && ('cause' in game || game.round.seed === outside?.round.seed));
  return { go: address, outside: stays ? outside : game };
}

/** @param {AppState} state @param {Tab} tab @returns {{ scene: Scene, jobs: Job[] }} */
function derive(state, { location }) {
  setLanguage(state.preferences.language);
  const queue = createQueue(state.answers);
  const whole = state.screen.derive(state, queue);
  const scene = state.isEmbedded ? embeddedScene(whole, { hash: location.hash }) : whole;
  return { scene, jobs: scene.awaited ? [scene.awaited.job] : queue.jobs };
}

/**
 * @param {Rules} rules  They are enough to start on, and takeRest brings the engine.
 * @param {Tab} tab  The window, or a test's stand-in for it.
 * @param {(state: AppState, scene: Scene, jobs: Job[]) => void} draw
 */
export function createApp(rules, tab, draw) {
  const tabSync = createTabSync(rules, tab);
  const history = createHistory(tab, (entry) => act(arrival, entry));
  /**
   * @type {(() => void) | undefined} What the player asked of a feature that has not yet arrived.
   */
  let postponed;
  let hasDrawn = false;
  /** @type {((state: any) => Change | undefined) | undefined} The change that waits for a pause in typing. */
  let typed;
  let typingTimer = 0;
  /** @type {Word[]} What was wrong with the stored data, until the player has been told. */
  const problems = [];

  /** @type {AppState} */
  let state = {
    match: newMatch(),
    roster: EMPTY_ROSTER,
    recent: [],
    viewed: [],
    formats: FORMATS,
    answers: new Map(),
    proofs: {},
    features: STARTING_FEATURES,
    screen: /** @type {Screen<any>} */ (FIRST_FEATURES.play.screen),
    isEmbedded: !tab.history,
    scene: () => derive(state, tab).scene,
    rules,
    ...Object.assign({}, ...Object.values(STARTING_FEATURES).map(({ initial }) => initial)),
  };

  function catchUp() {
    const loaded = tabSync.load({
      ...state,
      time: Date.now(),
      played: undefined,
      shareRequest: undefined,
    });
    state = loaded.state;
    problems.push(...loaded.problems);
  }

  /** @param {AppState} before */
  function save(before) {
    const { identity, ...address } = state.screen.addressOf(state);
    history.save({ identity, address, inPlay: gameAddress(rules, state.outside) });
    state = { ...state, ...tabSync.save(before, state) };
  }

  function present() {
    const { scene, jobs } = derive(state, tab);
    if (scene.proofs) state.proofs = { ...state.proofs, ...scene.proofs };
    if ((state.notice?.moves ?? scene.round.moves.join()) !== scene.round.moves.join())
      state.notice = undefined;
    hasDrawn = true;
    draw(state, scene, jobs);
  }

  /** It saves nothing, so that a reload still finds an address that is being waited for. */
  function reportLoading() {
    state = { ...state, notice: STILL_LOADING };
    present();
  }

  /** @type {Act} */
  function act(action, ...details) {
    catchUp();
    const before = state;
    state = { ...state, ...typed?.(state) };
    typed = undefined;
    const { go, ...change } = action(state, ...details) ?? {};
    if (isTooEarly(state, { go, ...change })) {
      postponed = () => act(action, ...details);
      return hasDrawn ? reportLoading() : undefined;
    }
    if (go) postponed = undefined;
    if (postponed && !hasDrawn) return;

    if (go) state = opened({ ...state, notice: undefined, ...change }, go);
    else state = { ...state, ...change };
    const problem = problems.splice(0)[0];
    if (problem) state.notice = () => say(problem);
    state = { ...state, ...withTrialKept(before, state, !go) };
    save(before);
    present();
  }

  const finishTyping = () => typed && act(() => undefined);

  /** @type {Act} */
  function actAtPause(action, ...details) {
    typed = (fresh) => action(fresh, ...details);
    tab.clearTimeout(typingTimer);
    typingTimer = tab.setTimeout(finishTyping, TYPING_PAUSE_MS);
  }

  /** @param {(scene: Scene) => Change | undefined} choose */
  const actOnScene = (choose) => act(({ scene }) => choose(scene()));

  /**
   * A player who goes on with the game no longer waits for another screen.
   * @type {typeof actOnScene}
   */
  function playOn(choose) {
    postponed = undefined;
    actOnScene(choose);
  }

  return {
    act,
    actAtPause,
    finishTyping,
    arrive: history.arrive,
    refresh: () => act(() => undefined),
    redraw: () => hasDrawn && present(),
    reportLoading,

    /** @param {number} cell */
    pressCell: (cell) => playOn((scene) => scene.pressCell(cell)),

    /** @param {string} id  Of one of the scene's buttons. If that has gone, nothing happens. */
    press: (id) =>
      playOn(({ tools, next, offer, caption, advice }) =>
        [...tools, next, offer, caption?.button, advice?.button]
          .find((each) => each?.id === id)
          ?.press(),
      ),

    goBack: () => playOn(({ back }) => back?.()),

    dismiss: () =>
      actOnScene(({ advice }) => (state.notice ? { notice: undefined } : advice?.dismiss())),

    /** @param {string} name  Of a feature that has a button in the header. */
    enter(name) {
      const route = state.features[name].screen;
      act((fresh) => ({ go: route?.enter?.(fresh, route === fresh.screen) }));
    },

    /** @param {Job} job @param {unknown} answer  From the worker. */
    takeAnswer(job, answer) {
      if (!job.pauseMs)
        return act(({ answers }) => ({ answers: withAnswer(answers, job, answer) }));
      actOnScene(({ awaited }) =>
        keyOf(awaited?.job) === keyOf(job) ? awaited?.take(answer) : undefined,
      );
    },

    /**
     * Takes in what arrives at the end of the download.
     * @param {Engine} engine
     * @param {Features} features
     * @param {boolean} [isPlayerBusy]  If so, a screen that was waited for does not barge in.
     */
    takeRest(engine, features, isPlayerBusy) {
      state = { ...state, engine, features: { ...state.features, ...features } };
      if (state.notice === STILL_LOADING) state.notice = undefined;
      if (isPlayerBusy) postponed = undefined;
      if (postponed) postponed();
      else act(() => undefined);
    },
  };
}
