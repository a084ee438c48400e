// Starts the page: language, engine, app, and offline use where the page is hosted.
import { startApp } from './app.js';
import { createEngine } from './engine/engine.js';
import { recall } from './keeping/storage.js';
import { setLanguage } from './languages/words.js';
import { byId, create, translatePage } from './views/dom.js';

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

async function main() {
  setLanguage(recall('language') ?? '', ...navigator.languages);
  try {
    const module = await unpackEngine();
    startApp(await createEngine(module), module);
  } catch (error) {
    translatePage();
    byId('no-wasm').hidden = false;
    console.error(error);
  }
  if (location.protocol !== 'file:') offerOffline();
}

main();
