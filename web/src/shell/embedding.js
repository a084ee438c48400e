// A board in someone else's page: it shows only what a game needs, stores nothing, and leaves the
// browser's history alone.
import { tool } from '../features/parts.js';
import { LONGEST_LINK } from '../model/link.js';
import { readKeys } from '../model/link-text.js';
import { createStorage } from './local-storage.js';

/**
 * @import { Scene } from '../features/feature.js'
 * @import { Address } from '../model/addresses.js'
 * @import { Tab } from './app.js'
 * @typedef {{ hash: string, lang: string, theme: string }} Embedding
 */

const KEPT_TOOLS = ['undo', 'hint', 'earlier', 'later', 'solution', 'again', 'new-game'];

/** Nothing, for a page of its own. @param {Location} location @returns {Embedding | undefined} */
export function embeddingIn({ search, hash: fragment }) {
  const isInQuery = new URLSearchParams(search).has('embed');
  const hash = isInQuery ? `#${search.slice(1)}&${fragment.slice(1)}` : fragment;
  const keys = readKeys(hash.slice(0, LONGEST_LINK));
  if (keys.has('embed'))
    return { hash, lang: keys.get('lang') ?? '', theme: keys.get('theme') ?? '' };
}

/**
 * The window, without its history, and with a storage that is forgotten.
 * @param {Window} frame
 * @param {Embedding} embedding
 * @returns {Tab}
 */
export function embeddedTab(frame, { hash, lang, theme }) {
  /** @type {Map<string, string>} */
  const items = new Map();
  /** @type {Tab} */
  const tab = {
    localStorage: {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => items.set(key, text),
      removeItem: (key) => items.delete(key),
    },
    location: { hash, href: frame.location.href },
    navigator: { languages: [lang, ...frame.navigator.languages].filter(Boolean) },
    setTimeout: frame.setTimeout.bind(frame),
    clearTimeout: frame.clearTimeout.bind(frame),
  };
  // It has no switch for its sound, and makes no suggestion.
  const preferences = { theme, sound: 'off', suggestion: 'made' };
  for (const [key, value] of Object.entries(preferences)) createStorage(tab).remember(key, value);
  return tab;
}

/** @param {Scene} scene @param {Address} start  Of the frame. @returns {Scene} */
export function embeddedScene({ next, offer, caption, score, back, setup, ...scene }, start) {
  const tools = scene.tools.filter(({ id }) => KEPT_TOOLS.includes(id));
  const hasOwnStart = tools.some(({ id }) => ['solution', 'again', 'new-game'].includes(id));
  const startOver = tool('start-over', 'startOver', 'again', () => ({ go: start }));
  return { ...scene, tools: hasOwnStart ? tools : [...tools, startOver], layout: 'embedded' };
}
