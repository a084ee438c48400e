// The app without its views, in a stand-in for a browser's tab.

import { perform } from '../../web/src/engine/thinker.js';
import { createApp } from '../../web/src/shell/app.js';
import { engine } from './engine.js';

export function createBrowser() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    read: (name) => JSON.parse(items.get(`m-tic-a-tac-x-toe:${name}`) ?? 'null'),
  };
}

export class Tab {
  entries = [{ hash: '', state: null }];

  constructor(browser) {
    this.browser = browser;
    this.reload();
  }

  get hash() {
    return this.entries.at(-1).hash;
  }

  reload() {
    const { entries } = this;
    const entry = (state, _, address) => ({ state, hash: new URL(address).hash });
    const location = {
      href: 'https://example.org/',
      get hash() {
        return entries.at(-1).hash;
      },
    };
    const history = {
      get state() {
        return entries.at(-1).state;
      },
      pushState: (...all) => entries.push(entry(...all)),
      replaceState: (...all) => entries.splice(-1, 1, entry(...all)),
    };
    const window = { localStorage: this.browser, location, history, navigator: { languages: [] } };
    this.app = createApp(engine, window, (scene) => {
      this.scene = scene;
    });
    this.actions = this.app.actions;
    this.app.openAddress();
  }

  open(hash) {
    this.entries.push({ hash, state: null });
    this.app.openAddress();
  }

  back() {
    if (this.entries.length > 1) this.entries.pop();
    this.app.openAddress();
  }

  play(...cells) {
    for (const cell of cells) this.actions.move(cell);
  }

  /** Does the worker's job. */
  answer() {
    const { job } = this.scene;
    if (job) this.app.takeAnswer(job, perform(engine, job));
  }

  /** Returns the link. */
  send() {
    this.actions.markSent(this.scene.mode);
    return this.hash;
  }
}
