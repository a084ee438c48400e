// The text of a link: its keys as they arrive through mail and chat, and the check that tells
// whether all of them did.
import { hashOf } from './seed.js';

/** What the check covers, in the order written. The last is never a name, which may end in anything. */
const KEYS = ['x', 'o', 'vs', 'side', 'game', 'score', 'board', 'run', 'first', 'moves'];
const CHECK_KEY = 'v2';
const HASH_LETTERS = 4;

/** Written before the others, so that a link which has lost them is seen to be cut short. */
const UNCHECKED_KEYS = ['guest', 'cells', 'step', 'opening'];

/** What a sentence, a chat or a tracker leaves at the end of a link. */
const TRAILING = /[?#].*|[\s.,;:!…»”’"'>)\]/*_~|\p{Cf}\p{So}\p{Sk}\p{VS}]+$/su;

/** @param {string} text */
const visible = (text) => text.replace(/[\u200b\ufeff]/g, '').trim();

/** @param {string} text */
const plain = (text) => visible(text).toLowerCase().replace(TRAILING, '').replace(TRAILING, '');

/**
 * A link with a check knows how long its values are, so whatever was added after them is dropped.
 * @param {string[][]} pairs
 */
function withinCheck(pairs) {
  const check = pairs.find(([key]) => key === CHECK_KEY)?.[1];
  if (!check) return pairs;
  let left = lengthIn(check) - (KEYS.length - 1);
  return pairs.flatMap(([key, value]) => {
    if (!KEYS.includes(key)) return [[key, value]];
    const kept = value.slice(0, Math.max(left, 0));
    left -= kept.toLowerCase().length;
    return kept ? [[key, kept]] : [];
  });
}

/**
 * The values by key, with all but the names in lower case.
 * @param {string} hash
 */
export function readKeys(hash) {
  const query = hash.replace(/^#/, '').replace(/&amp;/gi, '&');
  const pairs = [...new URLSearchParams(query)];
  const isEscaped = /^[^=]*%3D/i.test(query);
  const unescaped = isEscaped ? [...new URLSearchParams(pairs[0][0])] : pairs;
  const tidied = unescaped.map(([key, value]) => [
    plain(key),
    /^[xo]$/.test(plain(key)) ? visible(value) : plain(value),
  ]);
  return new Map(/** @type {[string, string][]} */ (withinCheck(tidied)));
}

/** @param {string} check */
const lengthIn = (check) => Number.parseInt(check.slice(0, -HASH_LETTERS), 36);

/**
 * The length of the values, which any cut shortens, and a hash of them (FNV-1a), in base 36.
 * @param {Map<string, string>} keys
 */
function checkOf(keys) {
  const text = KEYS.map((key) => keys.get(key) ?? '')
    .join('&')
    .toLowerCase();
  return (
    text.length.toString(36) +
    hashOf(text).toString(36).padStart(HASH_LETTERS, '0').slice(-HASH_LETTERS)
  );
}

/** @param {Record<string, string>} values  A blank one is left out. */
export function writeKeys(values) {
  const pairs = [...UNCHECKED_KEYS, ...KEYS]
    .filter((key) => values[key])
    .map((key) => [key, values[key]]);
  const query = `${new URLSearchParams(pairs)}`.replaceAll('%2C', ',');
  return `#${CHECK_KEY}=${checkOf(readKeys(query))}&${query}`;
}

/**
 * What happened to a link on its way, as far as its check can tell.
 * @param {Map<string, string>} keys
 * @returns {'cutShort' | 'altered' | undefined}
 */
export function damageOf(keys) {
  const promised = keys.get(CHECK_KEY);
  if (promised === undefined)
    return [...keys.keys()].join() === CHECK_KEY[0] ? 'cutShort' : undefined;
  const found = checkOf(keys);
  if (found === promised) return;
  return !keys.has('first') || lengthIn(found) < lengthIn(promised) ? 'cutShort' : 'altered';
}
