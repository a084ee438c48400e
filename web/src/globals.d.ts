// Filled in by tools/bundle.js.

/** The module that knows only the rules, in base64. */
declare const RULES: string;
/** The whole engine, in base64, for engine.mjs. */
declare const WHOLE_ENGINE: string;
/** features/bot/host.js, bundled. */
declare const BOT_HOST: string;
/** The learner's function, which host.js finds in its worker. */
declare const bot: unknown;
/** The code that the lesson quotes, by their names. */
declare const EXCERPTS: Record<string, { file: string; text: string }>;
/** Where the project's files can be read, ending in a slash; or blank. */
declare const SOURCE_URL: string;
/** The address of the site's ntfy server, ending in a slash; or blank. */
declare const RELAY_URL: string;
/** Names this build. */
declare const BUILD: string;
/** What gate.js can say, by language. */
declare const GATE_WORDS: Record<
  string,
  Record<'tooOld' | 'noWasm' | 'cannotStart' | 'notLoaded', string>
>;
