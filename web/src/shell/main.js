// Starts the page in the order in which it arrives: first the rules, which are enough for two
// people to play; then the other languages; then the other screens, and the engine that thinks.
import { createEngine } from '../engine/engine.js';
import { bytesOf, createRules } from '../engine/rules.js';
import { createThinker } from '../engine/thinker.js';
import { languageWishes } from '../model/preferences.js';
import { closeDialogs } from '../ui/dialogs.js';
import { byId, create } from '../ui/dom.js';
import { addLanguages, codeOf, say } from '../ui/words.js';
import { createApp } from './app.js';
import { applyTheme, embeddedTab, embeddingIn } from './embedding.js';
import { createStorage } from './local-storage.js';
import { createPage } from './page.js';

/** @import { Job } from '../engine/thinker.js' */

/** A page on disk cannot fetch a file, so the engine travels at its end, deflated. */
async function compileEngine() {
  const deflated = new Blob([bytesOf(byId('engine').textContent)]).stream();
  const inflated = deflated.pipeThrough(new DecompressionStream('deflate'));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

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
    window.receiveLanguages = (dictionaries) => resolve(addLanguages(dictionaries));
  });
  const downloaded = new Promise(whenDownloaded);
  const rules = /** @type {import('../engine/engine.js').Engine} */ (
    await createRules(await WebAssembly.compile(bytesOf(RULES)))
  );
  const embedding = embeddingIn(location);
  const tab = embedding ? embeddedTab(window, embedding) : window;
  if (embedding) applyTheme(embedding);
  const [wish = 'en'] = languageWishes(createStorage(tab).recall, tab.navigator.languages);
  if (codeOf(wish) !== 'en') await languages;

  /** @type {((job: Job | undefined) => void) | undefined} */
  let think;
  const app = createApp(rules, tab, (state, scene, job) => {
    draw(state, scene);
    think?.(job);
  });
  const draw = createPage(app);
  addEventListener('popstate', () => {
    // A page cannot change from one kind to the other while it runs.
    if (embedding || embeddingIn(location)) location.reload();
    else if (app.arrive()) closeDialogs();
  });
  addEventListener('storage', app.refresh);
  app.arrive();
  if (!byId('app').hidden) whenLate(app.reportLoading);

  await downloaded;
  const module = await compileEngine();
  const engine = await createEngine(module);
  const onFailure = () => app.act(() => ({ notice: () => say('workerFailed') }));
  think = createThinker(byId('worker').textContent, module, engine, app.takeAnswer, onFailure);
  app.takeEngine(engine, document.querySelector('dialog[open], input:focus') !== null);
  if (location.protocol !== 'file:' && !embedding) offerOffline();
});

/*! The first script ends here. tools/sources.js cuts the bundle at this comment. */
