// Starts the page, once gate.js allows: engine, app, and offline use where the page is hosted.
import { startApp } from './app.js';
import { createEngine } from './engine/engine.js';
import { create } from './views/dom.js';

/** A page on disk cannot fetch a file, so the engine travels inside it. Packed first, it is a third smaller. */
async function unpackEngine() {
  const bytes = Uint8Array.from(atob(PACKED_ENGINE), (letter) => letter.charCodeAt(0));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream('deflate'));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

function offerOffline() {
  document.head.append(create('link', { rel: 'manifest', href: 'manifest.webmanifest' }));
  // Without a service worker the game still plays, only not offline.
  navigator.serviceWorker?.register('sw.js').catch(() => {});
}

window.startGame = async () => {
  const module = await unpackEngine();
  startApp(await createEngine(module), module);
  if (location.protocol !== 'file:') offerOffline();
};
