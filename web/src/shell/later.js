// The page's second script: all that the first mark does not wait for. main.js finds these exports
// as `laterScript`.

import { createEngine } from '../engine/engine.js';
import { bytesOf } from '../engine/rules.js';
import { createThinker, poolSizeOn } from '../engine/thinker.js';
import { byId } from '../ui/dom.js';
import { addWords, say } from '../ui/words.js';

/** @import { App } from './app.js' */

export { LATER_FEATURES } from './later-features.js';

/** A page on disk cannot fetch a file, so the engine travels at its end, deflated. */
async function compileEngine() {
  const deflated = new Blob([bytesOf(byId('engine').textContent)]).stream();
  const inflated = deflated.pipeThrough(new DecompressionStream('deflate'));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

/**
 * Reads what the page holds as text: the words, the worker and the engine.
 * @param {App} app
 */
export async function unpack(app) {
  addWords(JSON.parse(byId('later-words').textContent));
  const module = await compileEngine();
  const engine = await createEngine(module);
  const onFailure = () => app.act(() => ({ notice: () => say('workerFailed') }));
  // A page opened from disk may start a worker only from a blob.
  const url = URL.createObjectURL(
    new Blob([byId('worker').textContent], { type: 'text/javascript' }),
  );
  const think = createThinker(
    () => new Worker(url),
    poolSizeOn(navigator),
    { module, engine },
    app.takeAnswer,
    onFailure,
  );
  return { engine, think };
}
