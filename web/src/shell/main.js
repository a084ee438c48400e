// Starts the page in the order in which it arrives: first the rules, which are enough for two
// people to play; then the other languages; then the other screens, and the engine that thinks.
import { bytesOf, createRules } from '../engine/rules.js';
import { languageWishes } from '../model/preferences.js';
import { closeDialogs } from '../ui/dialogs.js';
import { afterPaint, byId, create } from '../ui/dom.js';
import { addWords, codeOf } from '../ui/words.js';
import { createApp } from './app.js';
import { embeddedTab, embeddingIn } from './embedding.js';
import { createStorage } from './local-storage.js';
import { createPage } from './page.js';

/** @import { Job } from '../engine/thinker.js' */

// The later script shares this script's dictionaries and its language: see tools/sources.js.
export * from '../ui/words.js';

async function offerOffline() {
  document.head.append(create('link', { rel: 'manifest', href: 'manifest.webmanifest' }));
  try {
    await navigator.serviceWorker.register('sw.js');
  } catch {
    // In a sandboxed frame even reading serviceWorker throws. The game still plays, only not offline.
  }
}

window.admit(async (whenDownloaded, whenLate) => {
  const languages = new Promise((resolve) => {
    window.receiveWords = (dictionaries) => resolve(addWords(dictionaries));
  });
  const downloaded = new Promise(whenDownloaded);
  const rules = await createRules(await WebAssembly.compile(bytesOf(RULES)));
  const embedding = embeddingIn(location);
  const tab = embedding ? embeddedTab(window, embedding) : window;
  const [wish = 'en'] = languageWishes(createStorage(tab).recall, tab.navigator.languages);
  if (codeOf(wish) !== 'en') await languages;

  /** @type {((jobs: Job[]) => void) | undefined} */
  let think;
  /** @type {{ screen?: unknown, jobs: Job[] }} */
  let latest = { jobs: [] };
  const app = createApp(rules, tab, (state, scene, jobs) => {
    const isNewScreen = state.screen !== latest.screen;
    // In a hidden tab only the computer's move is still worked out.
    latest = { screen: state.screen, jobs: document.hidden && !scene.awaited ? [] : jobs };
    // Busy workers would take the cores that a new screen needs for its first paint.
    think?.(isNewScreen ? [] : latest.jobs);
    if (isNewScreen) afterPaint(() => think?.(latest.jobs));
    page.draw(state, scene);
  });
  const page = createPage(app);
  addEventListener('popstate', () => {
    // A page cannot change from one kind to the other while it runs.
    if (embedding || embeddingIn(location)) location.reload();
    else if (app.arrive()) closeDialogs();
  });
  addEventListener('storage', app.refresh);
  // A tab that is hidden may never come back.
  document.addEventListener('visibilitychange', () => {
    app.finishTyping();
    app.redraw();
  });
  addEventListener('pagehide', app.finishTyping);
  app.arrive();
  if (!byId('app').hidden) whenLate(app.reportLoading);

  await downloaded;
  const rest = await laterScript.unpack(app);
  think = rest.think;
  page.addFeatures(laterScript.LATER_FEATURES);
  const isBusy = document.querySelector('dialog[open], input:focus') !== null;
  app.takeRest(rest.engine, laterScript.LATER_FEATURES, isBusy);
  if (location.protocol !== 'file:' && !embedding) offerOffline();
});
