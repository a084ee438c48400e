// A game's settings as one word, such as "ultimate" or "6x7/4".

/** @import { Board, Engine } from '../engine/engine.js' */

/** @param {Board} board */
export const boardKey = ({ variant, rows, columns, run }) => variant ?? `${rows}x${columns}/${run}`;

/** The reverse. @param {Engine} engine @param {string} key @returns {Board} */
export function boardAt(engine, key) {
  const [size, run] = key.split('/');
  const { variant, rows, columns, usualRun } = engine.readBoard(size);
  return { variant, rows, columns, run: Number(run ?? usualRun) };
}
