// Starts the page, once it is unpacked: engine, app, and offline use where the page is hosted.

import { createEngine } from '../engine/engine.js';
import { createThinker } from '../engine/thinker.js';
import { create } from '../ui/dom.js';
import { createApp } from './app.js';
import { createPage } from './page.js';

const DATE_CHECK_MS = 5000;

function offerOffline() {
  document.head.append(create('link', { rel: 'manifest', href: 'manifest.webmanifest' }));
  // Without a service worker the game still plays, only not offline.
  navigator.serviceWorker?.register('sw.js').catch(() => {});
}

window.startGame = async (module) => {
  const engine = await createEngine(module);
  const app = createApp(engine, window, (scene) => {
    draw(scene);
    think(scene.job);
  });
  const draw = createPage(app.actions);
  const think = createThinker(module, engine, app.takeAnswer, () =>
    app.actions.tell('workerFailed'),
  );
  addEventListener('hashchange', app.openAddress);
  addEventListener('storage', app.refresh);
  setInterval(app.watchDate, DATE_CHECK_MS);
  app.openAddress();
  if (location.protocol !== 'file:') offerOffline();
};
