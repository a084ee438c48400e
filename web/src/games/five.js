// Five in a row, or gomoku: the classic rules, with a run of five on a big board.
import { classic } from './classic.js';

/** @type {import('./game.js').GameKind} */
export const five = {
  ...classic,
  name: 'five',
  order: 4,
  note: 'fiveNote',
  diagram: { cells: 'X.... .XOO. .OXX. ..OX. ...OX' },
  board: '15x15',
  sizes: ['10x10/5', '15x15/5'],
  run: 5,
  hasClubNames: true,
  ownRule: { name: 'fiveOrMore', note: 'fiveOrMoreNote' },
  plays: ({ variant, rows, columns, run }) => !variant && run === 5 && Math.max(rows, columns) > 5,
};
