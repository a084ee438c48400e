// Small drawings that explain the games and their terms.
import { X } from '../engine/rules.js';
import { miniature } from './miniature.js';

/** @import { Diagram } from '../games/game.js' */

/** @param {string} cells @param {number[]} [results] */
const nineBoards = (cells, results = []) => ({ cells, boards: { results } });

/** Each is a game's Diagram, or just the cells of one. */
const DIAGRAMS = {
  finish: 'XX* O.. .O.',
  attackingBlock: 'O.* O.X x*X',
  fork: 'X*x .O* O.X',
  threatThenFork: 'XO. *.. x..',
  openThree: '..O.. ..... *XXX* .O... .....',
  four: '..O.. ..... XXXX* .O.O. .....',
  fourAndThree: '...*.. ...X.. OXXxX* ...X.. ...*.. ......',
  chain: 'OXXXxO ....X. ....X. ....x. ...XO. ..X...',
  quiet: '..... .X.x. ..... .O.X. ..O..',
  block: 'OO* .X. X..',
  stopFork: '*O. OX. ..X',
  firstMove: 'x.* ... *.*',
  drawn: 'XOX XOO OXX',
  defence: 'O.. .*. ...',
  combination: 'O..... .X..X. ..XX.. .Ox*O. .*..*. ......',
  theirMarkGoes: { cells: 'XXo O.. XO.', fading: [2] },
  ownMarkGoes: { cells: 'xX. O.X .OO', fading: [0] },
  sendingThem: nineBoards(
    '......*** ......*** ......*** .....x... ....O.... ......... ......... ......... .........',
  ),
  freeMove: nineBoards(
    '******... ******... ******... *****x*** ********* ********* ********* ********* *********',
    [0, 0, X],
  ),
  takingBoard: nineBoards(
    '......... ......... ......... ......... ......... ......... ......xx* .......O. ......O..',
    [X, 0, 0, 0, X],
  ),
  givingBoard: nineBoards(
    '......oo* ......... ......... .....x... ......... ......... ......... ......... .........',
    [X, 0, 0, 0, 0, 0, X],
  ),
};

/** @typedef {keyof typeof DIAGRAMS} DiagramName */

/** @param {DiagramName | Diagram} subject  One of those above, or a game's own. */
export function diagram(subject) {
  const drawing = typeof subject === 'string' ? DIAGRAMS[subject] : subject;
  const { cells, ...decorations } = typeof drawing === 'string' ? { cells: drawing } : drawing;
  const rows = cells.split(' ');
  const signs = [...rows.join('')];
  const marks = signs.map((sign) => 'XO'.indexOf(sign.toUpperCase()) + 1);
  const lit = [...signs.keys()].filter((cell) => '*xo'.includes(signs[cell]));
  return miniature({ rows: rows.length, columns: rows[0].length, marks, ...decorations }, lit);
}
