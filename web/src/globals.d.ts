// Filled in by tools/bundle.js.

/** The module that knows only the rules, in base64. */
declare const RULES: string;
/** The whole engine, in base64, for engine.mjs. */
declare const WHOLE_ENGINE: string;
/** features/bot/host.js, bundled. */
declare const BOT_HOST: string;
/** The learner's function, which host.js finds in its worker. */
declare const bot: unknown;
/** The functions that the lesson quotes, by their names. */
declare const C_SOURCE: Record<string, { file: string; text: string }>;
/** Where the project's files can be read, ending in a slash; or blank. */
declare const SOURCE_URL: string;
/** Names this build. */
declare const BUILD: string;
/** What the page's second script exports. */
declare const laterScript: typeof import('./shell/later.js');
/** What gate.js can say, by language. */
declare const GATE_WORDS: Record<
  string,
  Record<'tooOld' | 'noWasm' | 'cannotStart' | 'notLoaded', string>
>;

interface Window {
  /** Set by gate.js. Starts the game if the browser can run it, and tells it how the download goes. */
  admit: (
    start: (
      whenDownloaded: (callback: (_?: unknown) => void) => void,
      whenLate: (callback: () => void) => void,
    ) => Promise<void>,
  ) => void;
  /** Set by main.js, for the script that brings the other languages' first words. */
  receiveWords?: (words: import('./ui/words.js').WordsByLanguage) => void;
}
