import { readFileSync } from 'node:fs';
import { createEngine } from '../../web/src/engine/engine.js';
import { wasmBytes } from './wasm.js';

const rulesBytes = readFileSync(new URL('../../build/wasm/rules.wasm', import.meta.url));

/** The page's own wrapper round the shipped wasm, and round the small module that it starts on. */
export const engine = await createEngine(await WebAssembly.compile(wasmBytes));
export const rules = await createEngine(await WebAssembly.compile(rulesBytes));
