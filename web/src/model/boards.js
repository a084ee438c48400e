// A game's settings as one word, such as "ultimate" or "6x7/4".

/** @import { Board, Engine } from '../engine/engine.js' */

/** Whether the game is played on a board of any size, whose picture is the whole position. @param {Board} board */
export const isKInARow = ({ variant }) => !variant || variant === 'exact';

/** As in a link, which gives the run apart. @param {Board} board */
export const boardText = (board) =>
  `${board.variant ?? ''}${isKInARow(board) ? `${board.rows}x${board.columns}` : ''}`;

/** @param {Board} board */
export const boardKey = (board) => boardText(board) + (isKInARow(board) ? `/${board.run}` : '');

/** The reverse. @param {Engine} engine @param {string} key @returns {Board} */
export function boardAt(engine, key) {
  const [size, run] = key.split('/');
  const { variant, rows, columns, usualRun } = engine.readBoard(size);
  return { variant, rows, columns, run: Number(run ?? usualRun) };
}
