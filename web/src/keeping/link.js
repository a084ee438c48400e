// A game as the part of a link after "#". README.md documents the format.
import { O, X } from '../engine/engine.js';
import { OPPONENTS } from '../model/round.js';

/**
 * @import { Engine } from '../engine/engine.js'
 * @import { Round } from '../model/round.js'
 * @import { Word } from '../languages/words.js'
 * @typedef {{ cause: Word, text?: string, move?: number }} BadLink
 */

const LONGEST_LINK = 8192;
const LONGEST_QUOTE = 16;
const LETTERS = ['', 'x', 'o'];

/** @param {Engine} engine @param {Round} round */
export function writeLink(engine, round) {
  const { names, opponent, side } = round;
  const keys = new URLSearchParams({
    board: `${round.rows}x${round.columns}`,
    run: `${round.run}`,
    first: LETTERS[round.first],
  });
  for (const mark of [X, O]) if (names[mark - 1]) keys.set(LETTERS[mark], names[mark - 1]);
  if (opponent !== 'friend') {
    keys.set('vs', opponent);
    keys.set('side', LETTERS[side]);
  }
  // The moves come last, where a full stop that ends a sentence can do no harm.
  const cellNames = engine.read(round).names;
  return `#${keys}&moves=${round.moves.map((cell) => cellNames[cell])}`;
}

/**
 * Keys in lower case, from a link that mail or chat may have escaped once more.
 * @param {string} hash
 */
function readKeys(hash) {
  const query = hash.replace(/^#/, '').replace(/&amp;/gi, '&');
  const pairs = [...new URLSearchParams(query)];
  const unescaped = query.includes('=') ? pairs : [...new URLSearchParams(pairs[0]?.[0])];
  return new Map(unescaped.map(([key, value]) => [key.trim().toLowerCase(), value.trim()]));
}

/**
 * @param {Word} cause
 * @param {string} text
 * @param {number} [move]
 * @returns {BadLink}
 */
const bad = (cause, text, move) => ({
  cause,
  move,
  text: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text,
});

/**
 * Nothing, if the link is not about a game.
 * @param {Engine} engine
 * @param {string} hash
 * @returns {Round | BadLink | undefined}
 */
export function readLink(engine, hash) {
  if (hash.length > LONGEST_LINK) return { cause: 'linkTooLong' };
  const keys = readKeys(hash);
  if (!keys.has('board') && !keys.has('moves')) return;
  /** @param {string} key */
  const setting = (key) => (keys.get(key) ?? '').toLowerCase().replace(/[\s.,]+$/, '');

  const { rows, columns, usualRun, refusal } = engine.readBoard(setting('board') || '3x3');
  if (refusal)
    return bad(refusal === 'cyrillic' ? refusal : 'badBoard', `board=${setting('board')}`);
  const run = setting('run') ? Number(setting('run')) : usualRun;
  const first = LETTERS.indexOf(setting('first') || 'x');
  const round = { rows, columns, run, first, moves: /** @type {number[]} */ ([]), undone: [] };
  const cause = engine.replay(round).refusal;
  if (cause) {
    const key = cause === 'badSize' ? 'board' : cause === 'badRun' ? 'run' : 'first';
    return bad(cause, `${key}=${setting(key)}`);
  }

  // A space parts two moves in "b1 a0", but not in "b 1".
  const typed = setting('moves')
    .replace(/(\d)\s+(?=[a-z]\s*\d)/g, '$1,')
    .split(',')
    .map((text) => text.trim());
  for (const text of typed.filter(Boolean)) {
    const read = engine.readCell(round, text);
    round.moves.push(read.cell);
    if (read.refusal) return bad(read.refusal, text, round.moves.length);
  }
  return {
    ...round,
    names: [keys.get('x') ?? '', keys.get('o') ?? ''],
    opponent: OPPONENTS.find((opponent) => opponent === setting('vs')) ?? 'friend',
    side: setting('side') === 'o' ? O : X,
    seed: 0,
  };
}
