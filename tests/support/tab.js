// The app without its views, in a stand-in for a browser's tab.
import { perform } from '../../web/src/engine/thinker.js';
import { setFirstRule } from '../../web/src/features/play/actions.js';
import { rename, seatName } from '../../web/src/features/players/actions.js';
import { createApp } from '../../web/src/shell/app.js';
import { LATER_FEATURES } from '../../web/src/shell/later-features.js';
import { later } from '../../web/src/ui/languages/en.js';
import { addWords, plainText } from '../../web/src/ui/words.js';
import { engine, rules } from './engine.js';

addWords({ en: later });
// The build fills this in. A test of messages sets it.
globalThis.RELAY_URL = '';

export const PREFIX = 'm-tic-a-tac-x-toe:';

/** Its storage. `stored` gives texts by key, and a key that matches `fullFor` cannot be written.
 * It holds `quota` characters in all. */
export function createBrowser(stored = {}) {
  const items = new Map(Object.entries(stored).map(([key, text]) => [PREFIX + key, text]));
  return {
    items,
    fullFor: undefined,
    quota: Infinity,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      const size = [...items].reduce(
        (sum, [other, value]) => sum + (other === key ? 0 : value.length),
        text.length,
      );
      const grows = text.length > (items.get(key)?.length ?? 0);
      if (this.fullFor?.test(key) || (grows && size > this.quota))
        throw new Error('QuotaExceededError');
      items.set(key, text);
    },
    removeItem: (key) => items.delete(key),
    read: (name) => JSON.parse(items.get(PREFIX + name) ?? 'null'),
  };
}

export class Tab {
  entries = [{ hash: '', state: null }];
  index = 0;
  /** While set, the browser ignores the page's history calls. */
  dropsCalls = false;

  constructor(browser = createBrowser()) {
    this.browser = browser;
    this.reload();
  }

  get hash() {
    return this.entries[this.index].hash;
  }

  /** The name of the feature on show. */
  get screen() {
    const { features, screen } = this.state;
    return Object.keys(features).find((name) => features[name].screen === screen);
  }

  get position() {
    return this.scene.board.position;
  }

  get canMove() {
    return this.scene.board.legal.length > 0;
  }

  get notice() {
    return this.state.notice && plainText([this.state.notice(this.state)].flat());
  }

  #add(entry) {
    this.entries.splice(++this.index, Infinity, entry);
  }

  #window() {
    const tab = this;
    const entry = (state, _, address) => ({
      state: structuredClone(state),
      hash: new URL(address).hash,
    });
    const unlessDropped =
      (call) =>
      (...all) =>
        this.dropsCalls || call(...all);
    return {
      localStorage: this.browser,
      navigator: { languages: [] },
      location: {
        href: 'https://example.org/',
        get hash() {
          return tab.hash;
        },
      },
      history: {
        get state() {
          return tab.entries[tab.index].state;
        },
        pushState: unlessDropped((...all) => this.#add(entry(...all))),
        replaceState: unlessDropped((...all) => this.entries.splice(this.index, 1, entry(...all))),
        go: unlessDropped((steps) => Object.assign(this, { steps })),
      },
      setTimeout: (timer) => Object.assign(this, { timer }),
      clearTimeout: () => Object.assign(this, { timer: undefined }),
    };
  }

  /** A browser takes a step through its history only after the page has done its work. */
  #finish() {
    const { steps } = this;
    this.steps = 0;
    if (steps) this.go(steps);
  }

  /** Starts the page, as far as the rules. */
  start() {
    this.app = createApp(rules, this.#window(), (state, scene, jobs) =>
      Object.assign(this, { state, scene, jobs, job: jobs[0] }),
    );
    this.app.arrive();
  }

  finishDownload() {
    this.app.takeRest(engine, LATER_FEATURES);
  }

  reload() {
    this.start();
    this.finishDownload();
    this.#finish();
  }

  open(hash) {
    this.#add({ hash, state: null });
    this.app.arrive();
    this.#finish();
  }

  /** Back or Forward. Returns whether there was such an entry. */
  go(steps) {
    if (!this.entries[this.index + steps]) return false;
    this.index += steps;
    this.app.arrive();
    this.#finish();
    return true;
  }

  /** Lets the page's timer run out. */
  wait() {
    const { timer } = this;
    this.timer = undefined;
    timer?.();
    this.#finish();
  }

  act(action, ...details) {
    this.app.act(action, ...details);
    this.#finish();
  }

  press(id) {
    this.app.press(id);
    this.#finish();
  }

  /** Presses Continue after a round, and New game during one. */
  newRound() {
    this.press(this.scene.next ? 'continue' : 'new-game');
  }

  back() {
    this.app.goBack();
    this.#finish();
  }

  /** Presses a feature's button in the header. */
  enter(name) {
    this.app.enter(name);
    this.#finish();
  }

  play(...cells) {
    for (const cell of cells) this.app.pressCell(cell);
    this.#finish();
  }

  /** Seats X and O by name. A seat without one is left alone, and a guest's results are not taken. */
  type(...names) {
    for (const [seat, name] of names.entries()) if (name) this.act(seatName, seat, name);
  }

  /** Edits the name of whoever has a seat: 0 for X, and 1 for O. */
  rename(seat, name) {
    this.act((state) => rename(state, state.match.round.people[seat], name));
  }

  /** Does the worker's job. */
  answer() {
    if (this.job) this.app.takeAnswer(this.job, perform(engine, this.job));
  }

  /** Does all of them. */
  settle() {
    while (this.job) this.answer();
  }

  /** Returns the link. */
  send() {
    this.press('send');
    const { hash, onSent } = this.state.shareRequest;
    this.act(onSent);
    return hash;
  }
}

export const X_WINS = [0, 3, 1, 4, 2];
export const O_WINS = [0, 3, 1, 4, 8, 5];

/** A tab in which X always starts. */
export function newTab(browser) {
  const tab = new Tab(browser);
  tab.act(setFirstRule, 'x');
  return tab;
}
