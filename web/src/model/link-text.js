// The text of a link: its keys as they arrive through mail and chat, and the check that tells
// whether all of them did.
import { hashOf } from './seed.js';

const GAME_KEYS = ['x', 'o', 'vs', 'side', 'game', 'score', 'board', 'run', 'first', 'moves'];
const ROUND_KEYS = ['inviter', 'resigned', 'opening', 'board', 'run', 'first', 'moves'];
const FRIEND_KEYS = ['secret', 'guest', 'inviter', 'resigned', 'opening'];

/**
 * What each version of the check covers, in the order written. The last is never a name, which may end
 * in anything. Version 3 is for a game with a friend.
 * @type {Record<string, string[]>}
 */
const COVERED = {
  v2: GAME_KEYS,
  v3: [...FRIEND_KEYS, ...ROUND_KEYS.map((key) => `last-${key}`), ...GAME_KEYS],
};
const HASH_LETTERS = 4;

/** Written before the others, so that a link which has lost them is seen to be cut short. */
const UNCHECKED_KEYS = ['cells', 'step', 'opening'];

/** The version of a link's check, if it has one. @param {Map<string, string>} keys */
export const checkIn = (keys) => Object.keys(COVERED).find((version) => keys.has(version));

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
  const [version = '', check] = pairs.find(([key]) => Object.hasOwn(COVERED, key)) ?? [];
  if (!check) return pairs;
  let left = lengthIn(check) - (COVERED[version].length - 1);
  return pairs.flatMap(([key, value]) => {
    if (!COVERED[version].includes(key)) return [[key, value]];
    const kept = value.slice(0, Math.max(left, 0));
    left -= kept.toLowerCase().length;
    return kept ? [[key, kept]] : [];
  });
}

/**
 * The values by key, with all but the names in lower case.
 * @param {string} hash
 * @returns {Map<string, string>}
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
  const keys = new Map(/** @type {[string, string][]} */ (withinCheck(tidied)));
  // Some chats encode a link that is encoded already.
  const isEncodedTwice = query.includes('%25') && (damageOf(keys) || /^[^=]*%253D/i.test(query));
  return isEncodedTwice ? readKeys(query.replace(/%(25)+/g, (all) => all.slice(0, -2))) : keys;
}

/** @param {string} check */
const lengthIn = (check) => Number.parseInt(check.slice(0, -HASH_LETTERS), 36);

/**
 * The length of the values, which any cut shortens, and a hash of them (FNV-1a), in base 36.
 * @param {Map<string, string>} keys
 * @param {string} version
 */
function checkOf(keys, version) {
  const text = COVERED[version]
    .map((key) => keys.get(key) ?? '')
    .join('&')
    .toLowerCase();
  return (
    text.length.toString(36) +
    hashOf(text).toString(36).padStart(HASH_LETTERS, '0').slice(-HASH_LETTERS)
  );
}

/** @param {Record<string, string>} values  A blank one is left out. */
export function writeKeys(values) {
  const version = values.score || values.resigned ? 'v3' : 'v2';
  const covered = COVERED[version];
  const pairs = [...UNCHECKED_KEYS.filter((key) => !covered.includes(key)), ...covered]
    .filter((key) => values[key])
    .map((key) => [key, values[key]]);
  const query = `${new URLSearchParams(pairs)}`.replaceAll('%2C', ',');
  return `#${version}=${checkOf(readKeys(query), version)}&${query}`;
}

/**
 * What happened to a link on its way, as far as its check can tell.
 * @param {Map<string, string>} keys
 * @returns {'cutShort' | 'altered' | undefined}
 */
export function damageOf(keys) {
  const version = checkIn(keys);
  if (!version) return [...keys.keys()].join() === 'v' ? 'cutShort' : undefined;
  const [promised = '', found] = [keys.get(version), checkOf(keys, version)];
  if (found === promised) return;
  return !keys.has('first') || lengthIn(found) < lengthIn(promised) ? 'cutShort' : 'altered';
}
