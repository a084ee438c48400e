// What the page calls a player, a mark, a cell or a board.

import { DRAW, O, X } from '../engine/rules.js';
import { kindOf } from '../games/index.js';
import { MARK_LETTERS } from '../games/marks.js';
import { phrase, say, verbatim } from '../ui/words.js';
import { isComputer } from './round.js';

/**
 * @import { WinLength } from '../engine/engine.js'
 * @import { Board, Position } from '../engine/rules.js'
 * @import { Phrase, Word } from '../ui/words.js'
 * @import { Players } from './round.js'
 */

const LONGEST_NAME = 24;
/** A flag, or a character with its accents and with all that an emoji joins to it. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu;

/**
 * A very long name loses its middle, since two such names often differ at the end.
 * @param {string} name
 */
export function shorten(name) {
  if (name.length <= LONGEST_NAME) return name;
  const letters = name.match(LETTER) ?? [];
  if (letters.length <= LONGEST_NAME) return name;
  return [...letters.slice(0, LONGEST_NAME - 10), '…', ...letters.slice(-6)].join('');
}

/** @param {Players} players @param {number} mark */
function plainName(players, mark) {
  if (isComputer(players, mark)) return say(players.opponent);
  const typed = shorten(players.names[mark - 1]);
  return typed || (players.opponent === 'friend' ? MARK_LETTERS[mark] : say('you'));
}

/** @param {string} name  Letter case does not tell two people apart. */
export const comparable = (name) => name.normalize().toLowerCase();

/** @param {Players} players */
function haveSameName(players) {
  const [x, o] = [X, O].map((mark) => comparable(plainName(players, mark)));
  return x === o;
}

/**
 * A link may bring two equal names.
 * @param {Players} players
 * @param {number} mark
 */
export const playerName = (players, mark) =>
  verbatim(plainName(players, mark) + (haveSameName(players) ? ` (${MARK_LETTERS[mark]})` : ''));

/** A board this small needs no labels. @param {Board} board */
export const isPlain = ({ rows, columns }) => rows === 3 && columns === 3;

/** A place in a square of nine, in plain words. @param {number} place */
export const placeName = (place) => say(/** @type {Word} */ (`place${place}`));

/**
 * "The centre" on 3x3, and elsewhere "h7".
 * @param {Position} position
 * @param {number} cell
 * @returns {Phrase}
 */
export const cellName = (position, cell) =>
  isPlain(position) ? [placeName(cell)] : verbatim(position.names[cell]);

/**
 * Whether a mark is that of a lone, nameless player, whom the page calls "you".
 * @param {Players} players
 * @param {number} mark
 */
const isYou = (players, mark) =>
  players.opponent !== 'friend' && mark === players.side && !players.names[mark - 1];

/** For a record or a study, where the computer is only a name. @param {Players} players */
export const namesOf = (players) =>
  [X, O].map((mark) =>
    isComputer(players, mark) ? say(players.opponent) : players.names[mark - 1],
  );

/** @param {Players} players @param {number} result @returns {Phrase} */
export function resultPhrase(players, result) {
  if (result === DRAW) return phrase('drawn');
  if (players.opponent !== 'friend' && result !== players.side)
    return phrase(`${players.opponent}Won`);
  return phrase(isYou(players, result) ? 'youWon' : 'won', { name: playerName(players, result) });
}

/**
 * Whose turn it is, or the result.
 * @param {Players} players
 * @param {Position} position
 */
export function turnPhrase(players, { turn, result }) {
  if (result) return resultPhrase(players, result);
  if (isYou(players, turn)) return phrase('yourTurn');
  const word = isComputer(players, turn) ? 'thinking' : 'turn';
  return phrase(word, { name: playerName(players, turn) });
}

/**
 * @param {Players} players
 * @param {number} player  The mark that the page calls "you", or 0.
 * @param {number} winner
 * @param {WinLength} [length]
 */
export const forcedWinPhrase = (players, player, winner, length) =>
  phrase(winner === player ? 'youCanWin' : 'canWin', {
    name: playerName(players, winner),
    within: length?.moves
      ? say(length.isExact ? 'within' : 'withinAtMost', { n: length.moves })
      : '',
  });

/** A game's size, or its name if it has only one size. @param {Board} board */
export const boardName = (board) =>
  kindOf(board).hasSizes ? `${board.rows}×${board.columns}` : say(kindOf(board).name);

/** @param {Board} board */
export const goalName = (board) =>
  say(kindOf(board).goal ?? /** @type {Word} */ (`run${board.run}`));
