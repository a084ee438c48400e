// Calls any build of a module directly, where the page's wrapper would be in the way.
import { readFileSync } from 'node:fs';

export async function instantiate(path) {
  const { exports } = (await WebAssembly.instantiate(readFileSync(path))).instance;
  exports._initialize();
  return exports;
}

/** Asks a `page_` export about the held game, as core/wasm/exchange.h describes, and returns the JSON. */
export function callWithText(c, name, text, ...numbers) {
  const buffer = Buffer.from(c.memory.buffer, c.page_buffer(), c.page_buffer_size());
  buffer.write(`${text}\0`);
  return buffer.toString('utf8', 0, c[name](...numbers));
}
