// Filled in by tools/bundle.js.

/** packer.wasm, deflated, in base64. */
declare const PACKER: string;
/** The packed game is engine.wasm, and then the page's texts. */
declare const PLAIN_LENGTH: number;
declare const ENGINE_LENGTH: number;
/** worker.js, bundled. */
declare const WORKER_SOURCE: string;
/** The functions that the lesson quotes. */
declare const C_SOURCE: Record<
  'game_move' | 'game_check' | 'minimax_value',
  { file: string; text: string }
>;
/** Where the project's files can be read, ending in a slash; or blank. */
declare const SOURCE_URL: string;
/** Names this build. */
declare const BUILD: string;
/** What gate.js can say, by language. */
declare const GATE_WORDS: Record<string, Record<'tooOld' | 'noWasm' | 'cannotStart', string>>;

interface Window {
  /** Set by unpack.js, if the browser could parse it. */
  unpackGame?: () => Promise<void>;
  /** Set by main.js. */
  startGame: (engine: WebAssembly.Module) => Promise<void>;
}
