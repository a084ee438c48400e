// Answers the page's slow questions, off its thread.
import { createEngine } from './engine.js';
import { perform } from './thinker.js';

/** @type {ReturnType<typeof createEngine> | undefined} */
let ready;

/** @param {MessageEvent<{ module: WebAssembly.Module, job: import('./thinker.js').Job }>} event */
self.onmessage = async ({ data: { module, job } }) => {
  try {
    ready ??= createEngine(module);
    postMessage(perform(await ready, job));
  } catch {
    postMessage(null); // a rejected promise would not reach the page by itself
  }
};
