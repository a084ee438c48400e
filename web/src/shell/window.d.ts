// How the page's scripts find each other.

/** What the page's second script exports. */
declare const laterScript: typeof import('./later.js');

interface Window {
  /** Set by gate.js. Starts the game if the browser can run it, and tells it how the download goes. */
  admit: (
    start: (
      whenDownloaded: (callback: (_?: unknown) => void) => void,
      whenLate: (callback: () => void) => void,
    ) => Promise<void>,
  ) => void;
  /** Set by main.js, for the script that brings the other languages' first words. */
  receiveWords?: (words: import('../ui/words.js').WordsByLanguage) => void;
}
