// A game as the part of a link after "#". web/docs/links.md documents the format.

import { O, X } from '../engine/rules.js';
import { kindOf } from '../games/index.js';
import { otherMark } from '../games/marks.js';
import { say } from '../ui/words.js';
import { boardText } from './boards.js';
import { checkIn, damageOf, readKeys, writeKeys } from './link-text.js';
import { FIRST_STEP, isStep } from './match-me.js';
import { isOpeningOf, OPPONENTS, roundOf } from './round.js';

/**
 * @import { Game, Rules } from '../engine/rules.js'
 * @import { Word } from '../ui/words.js'
 * @import { LinkGame, OutsideGame, Played } from './outside.js'
 * @import { Round } from './round.js'
 * @typedef {{ cause: Word, text?: string, move?: number, n?: number }} BadLink
 */

export const LONGEST_LINK = 8192;
const LONGEST_QUOTE = 16;
const LETTERS = ['', 'x', 'o'];

/** @param {Rules} rules @param {Round} round */
function keysOf(rules, round) {
  const cellNames = rules.read(round).names;
  return {
    inviter: LETTERS[round.inviter ?? 0],
    resigned: LETTERS[round.resigned ?? 0],
    opening: `${round.opening ?? ''}`,
    board: boardText(round),
    run: `${round.run}`,
    first: LETTERS[round.first],
    moves: round.moves.map((cell) => cellNames[cell]).join(),
  };
}

/**
 * @param {Rules} rules
 * @param {Played} played
 * @param {number} [reader]  The mark of whoever opens it, where that matters.
 * @param {Pick<LinkGame, 'secret' | 'before'>} [forFriend]  What no other link may hold, or needs to.
 */
export function writeLink(rules, played, reader = 0, { secret = '', before } = {}) {
  const { round } = played;
  const hasComputer = round.opponent !== 'friend';
  const last = Object.entries(before ? keysOf(rules, before) : {});
  return writeKeys({
    x: round.names[0],
    o: round.names[1],
    vs: hasComputer ? round.opponent : '',
    step: round.opponent === 'matched' ? `${round.step}` : '',
    side: LETTERS[hasComputer ? round.side : reader],
    game: round.seed ? round.seed.toString(36) : '',
    score: played.kind === 'link' ? played.score.join('-') : '',
    guest: (played.kind === 'link' && played.guest) || '',
    secret,
    cells: round.coordinates === 'h8' ? 'h8' : '',
    ...Object.fromEntries(last.map(([key, value]) => [`last-${key}`, value])),
    ...keysOf(rules, round),
  });
}

/**
 * @param {Word} cause
 * @param {string} text
 * @param {number} [move]
 * @returns {BadLink}
 */
export const bad = (cause, text, move) => ({
  cause,
  move,
  text: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text,
});

/** @param {BadLink} link */
export function badLinkText(link) {
  const located = link.move ? 'badLinkMove' : 'badLinkKey';
  return say(link.text ? located : 'badLink', { ...link, cause: say(link.cause, link) });
}

/** @param {Rules} rules @param {(key: string) => string} setting @returns {Game | BadLink} */
function readGame(rules, setting) {
  const { usualRun, refusal, ...board } = rules.readBoard(setting('board') || '3x3');
  if (refusal)
    return bad(refusal === 'cyrillic' ? refusal : 'badBoard', `board=${setting('board')}`);
  const run = setting('run') ? Number(setting('run')) : usualRun;
  const first = LETTERS.indexOf(setting('first') || 'x');
  const game = { ...board, run, first, moves: /** @type {number[]} */ ([]) };
  const cause = rules.replay(game).refusal;
  if (cause) {
    const key = cause === 'badSize' ? 'board' : cause === 'badRun' ? 'run' : 'first';
    return bad(
      key === 'run' && !kindOf(game).isClassic ? 'ownRun' : cause,
      `${key}=${setting(key)}`,
    );
  }

  return readMoves(rules, game, setting('moves'));
}

/**
 * A game with more moves, as a link writes them.
 * @param {Rules} rules
 * @param {Game} start
 * @param {string} moves
 * @returns {Game | BadLink}
 */
export function readMoves(rules, start, moves) {
  // A space parts two moves in "b1 a0", but not in "b 1".
  const typed = moves
    .replace(/(\d)\s+(?=[a-z]\s*\d)/g, '$1,')
    .split(',')
    .map((text) => text.trim())
    .filter(Boolean);
  const { cells, refusal } = rules.readCells(start, typed);
  const game = { ...start, moves: [...start.moves, ...cells] };
  return refusal ? bad(refusal, typed[cells.length], game.moves.length + 1) : game;
}

/** @param {Rules} rules @param {(key: string) => string} setting @returns {Round | BadLink} */
function readRound(rules, setting) {
  const game = readGame(rules, setting);
  if ('cause' in game) return game;
  const opening = Number(setting('opening'));
  if (!isOpeningOf(game, opening)) return bad('badOpening', `opening=${setting('opening')}`);
  const resigned = rules.replay(game).result ? 0 : LETTERS.indexOf(setting('resigned'));
  return {
    ...roundOf(game),
    ...(opening > 0 && { opening }),
    ...(resigned > 0 && { resigned }),
    ...(setting('inviter') === 'o' && { inviter: O }),
  };
}

/** @param {Map<string, string>} keys */
export const hasGame = (keys) => ['board', 'moves', 'vs'].some((key) => keys.has(key));

/** @param {string} text  In base 36. */
const seedIn = (text = '') => (/^\w{1,6}$/.test(text) && Number.parseInt(text, 36)) || 0;

/**
 * A game by link has an identity and a score. Any other is a trial.
 * @param {Map<string, string>} keys
 */
export const isByLink = (keys) =>
  hasGame(keys) &&
  seedIn(keys.get('game')) > 0 &&
  /^\d{1,9}-\d{1,9}-\d{1,9}$/.test(keys.get('score') ?? '');

/**
 * Nothing, if the link is not about a game.
 * @param {Rules} rules
 * @param {string} hash
 * @returns {OutsideGame | BadLink | undefined}
 */
export function readLink(rules, hash) {
  if (hash.length > LONGEST_LINK) return { cause: 'linkTooLong' };
  const keys = readKeys(hash);
  const damage = damageOf(keys);
  if (damage) return { cause: damage };
  if (!checkIn(keys) && /(^#\/?|moves=)([a-t]\d+){2,}$/i.test(hash)) return { cause: 'isRecord' };
  if (!hasGame(keys)) return;
  /** @param {string} key */
  const setting = (key) => keys.get(key) ?? '';
  const game = readRound(rules, setting);
  if ('cause' in game) return game;

  const step = setting('step') ? Number(setting('step')) : FIRST_STEP;
  if (setting('vs') === 'matched' && !isStep(step))
    return bad('badStep', `step=${setting('step')}`);

  const opponent = OPPONENTS.find((each) => each === (setting('vs') || 'friend'));
  if (!opponent) return bad('badLevel', `vs=${setting('vs')}`);
  /** @type {Round} */
  const round = {
    ...game,
    names: [setting('x'), setting('o')],
    opponent,
    side: setting('side') === 'o' ? O : X,
    seed: seedIn(setting('game')),
    ...(setting('vs') === 'matched' && { step }),
    ...(setting('cells') === 'h8' && { coordinates: 'h8' }),
  };
  if (!isByLink(keys)) return { kind: 'trial', round };

  // Unless it says, it is for the player to move, or for the one who did not make the last move.
  const { turn, movers } = rules.replay(round);
  const next = turn || otherMark(movers[movers.length - 1]);
  const side = setting('side') ? round.side : next;
  const score = setting('score').split('-').map(Number);
  const guest = /^\w{1,16}$/.test(setting('guest')) ? { guest: setting('guest') } : {};
  const before = keys.has('last-board') && readRound(rules, (key) => setting(`last-${key}`));
  if (before && 'cause' in before) return before;
  return {
    kind: 'link',
    round: { ...round, opponent: 'friend', side },
    score,
    isSent: true,
    ...guest,
    ...(/^[\da-f]{32}$/.test(setting('secret')) && { secret: setting('secret') }),
    ...(before && { before }),
  };
}
