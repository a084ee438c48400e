// A game's settings as one word, such as "ultimate" or "6x7/4".
import { O } from '../engine/rules.js';
import { kindOf } from '../games/index.js';

/** @import { Board, Rules } from '../engine/rules.js' */

/** As in a link, which gives the run apart. @param {Board} board */
export const boardText = (board) =>
  `${board.variant ?? ''}${kindOf(board).hasSizes ? `${board.rows}x${board.columns}` : ''}`;

/** @param {Board} board */
export const boardKey = (board) =>
  boardText(board) + (kindOf(board).hasSizes ? `/${board.run}` : '');

/** The reverse. @param {Rules} rules @param {string} key @returns {Board} */
export function boardAt(rules, key) {
  const [size, run] = key.split('/');
  const { variant, rows, columns, usualRun } = rules.readBoard(size);
  return { variant, rows, columns, run: Number(run ?? usualRun) };
}

/**
 * Where only X may start, the players take turns at being X.
 * @param {Rules} rules
 * @param {Board} board
 */
export const mustXStart = (rules, board) => !rules.accepts({ ...board, first: O, moves: [] });
