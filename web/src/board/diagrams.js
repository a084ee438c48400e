// Small drawings that explain the games and their terms.
import { miniature } from './miniature.js';

/** @import { Diagram } from '../games/game.js' */

/** Each is written as the cells of a game's Diagram are. */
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

/** @param {DiagramName | Diagram} subject  One of those above, or a game's own. */
export function diagram(subject) {
  const { cells, ...decorations } =
    typeof subject === 'string' ? { cells: DIAGRAMS[subject] } : subject;
  const rows = cells.split(' ');
  const signs = [...rows.join('')];
  const marks = signs.map((sign) => 'XO'.indexOf(sign.toUpperCase()) + 1);
  const lit = [...signs.keys()].filter((cell) => '*xo'.includes(signs[cell]));
  return miniature({ rows: rows.length, columns: rows[0].length, marks, ...decorations }, lit);
}
