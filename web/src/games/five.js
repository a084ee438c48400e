// Five in a row, or gomoku: the classic rules, with a run of five on a big board.
import { classic } from './classic.js';

/** @type {import('./game.js').GameKind} */
export const five = {
  ...classic,
  name: 'five',
  order: 4,
  note: 'fiveNote',
  diagram: { cells: '....... .X..... .OXOO.. ..OXX.. ...OX.. .....X. .......' },
  board: '15x15',
  plays: ({ variant, rows, columns, run }) => !variant && run === 5 && Math.max(rows, columns) > 5,
};
