// Small drawings that explain the game's terms.
import { miniature } from './miniature.js';

/** Rows from the top. A star is an empty cell that matters, and a small letter a mark that does. */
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
};

/** @typedef {keyof typeof DIAGRAMS} DiagramName */

/** @param {DiagramName} name */
export function diagram(name) {
  const rows = DIAGRAMS[name].split(' ');
  const signs = [...rows.join('')];
  const marks = signs.map((sign) => 'XO'.indexOf(sign.toUpperCase()) + 1);
  const lit = [...signs.keys()].filter((cell) => '*xo'.includes(signs[cell]));
  return miniature({ rows: rows.length, columns: rows[0].length, marks }, lit);
}
