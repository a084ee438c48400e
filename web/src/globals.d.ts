// Filled in by tools/bundle.js.

/** engine.wasm, deflated, in base64. */
declare const PACKED_ENGINE: string;
/** worker.js, bundled. */
declare const WORKER_SOURCE: string;
/** Functions of core/game.c, for the lesson. */
declare const C_SOURCE: { move: string; check: string };
/** Names this build. */
declare const BUILD: string;
/** What gate.js can say, by language. */
declare const GATE_WORDS: Record<string, Record<'tooOld' | 'noWasm' | 'cannotStart', string>>;

interface Window {
  /** Set by main.js, if the browser could parse it. */
  startGame?: () => Promise<void>;
}
