// Filled in by tools/bundle.js.

/** engine.wasm, deflated, in base64. */
declare const PACKED_ENGINE: string;
/** worker.js, bundled. */
declare const WORKER_SOURCE: string;
/** Functions of core/game.c, for the lesson. */
declare const C_SOURCE: { move: string; check: string };
/** Names this build. */
declare const BUILD: string;
