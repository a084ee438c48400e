// Small drawings that explain the games and their terms.
import { miniature } from './miniature.js';

/** Rows from the top. A star is an empty cell that matters, and a small letter a mark that does. */
const DIAGRAMS = {
  classic: 'X.O .X. O.X',
  vanishing: 'X.O .XO .OX',
  ultimate:
    '....O...X ....X...O ......... O.......X .X....... ..O....O. .O...X**o .X....*x* ...O..o**',
  five: '....... .X..... .OXOO.. ..OXX.. ...OX.. .....X. .......',
  exact: '...O... xxxxx.. .O..O.. ....... XXXXXX. ..O.O.. .......',
  otherSizes: 'X.O. .X.. .O.. ....',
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

/** @type {Partial<Record<DiagramName, Partial<import('./miniature.js').Picture>>>} */
const EXTRAS = {
  vanishing: { leaving: [0, 7] },
  ultimate: { boards: { results: [1, 0, 0, 0, 2] } },
};

/** @param {DiagramName} name */
export function diagram(name) {
  const rows = DIAGRAMS[name].split(' ');
  const signs = [...rows.join('')];
  const marks = signs.map((sign) => 'XO'.indexOf(sign.toUpperCase()) + 1);
  const lit = [...signs.keys()].filter((cell) => '*xo'.includes(signs[cell]));
  const picture = { rows: rows.length, columns: rows[0].length, marks, ...EXTRAS[name] };
  return miniature(picture, lit);
}
