import { readFileSync } from 'node:fs';
import { THINKING_MS } from '../../web/src/engine/clock.js';
import { createEngine } from '../../web/src/engine/engine.js';
import { createRules } from '../../web/src/engine/rules.js';
import { wasmBytes } from './wasm.js';

export const rulesBytes = readFileSync(new URL('../../build/wasm/rules.wasm', import.meta.url));

// Each slice of Expert's thinking seems to take all of its time, so that tests are repeatable.
let time = 0;
const now = () => (time += THINKING_MS);

/** The page's own wrapper round the shipped wasm, and round the small module that it starts on. */
export const engine = await createEngine(await WebAssembly.compile(wasmBytes), now);
export const rules = await createRules(await WebAssembly.compile(rulesBytes));
