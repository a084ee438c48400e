import { readFileSync } from 'node:fs';

export const wasmBytes = readFileSync(new URL('../../dist/engine.wasm', import.meta.url));

/** The raw exports of the shipped engine. */
export async function loadWasm() {
  const { instance } = await WebAssembly.instantiate(wasmBytes);
  instance.exports._initialize();
  return instance.exports;
}
