import { createEngine } from '../../web/src/engine/engine.js';
import { wasmBytes } from './wasm.js';

/** The page's own wrapper round the shipped wasm. */
export const engine = await createEngine(await WebAssembly.compile(wasmBytes));
