// What is drawn under the marks: the inner lines, the winning line, and the mark to be.
// The unit is one cell.
import { cardOf } from '../games/index.js';
import { byId, create, fill, range, setAttributes, setClasses } from '../ui/dom.js';

/**
 * @import { BoardView } from './cells.js'
 * @typedef {{ rows: number, columns: number }} Size
 */

const DENSE_SIDE = 6;

/**
 * A board above 5x5 is a card with flat marks.
 * @param {Size} board
 */
export const isDense = ({ rows, columns }) => Math.max(rows, columns) >= DENSE_SIDE;

/**
 * [x, y] of a cell's top left corner.
 * @param {Size} board
 * @param {number} cell
 */
export const cornerOf = ({ columns }, cell) => [cell % columns, Math.floor(cell / columns)];

/** @param {Size} board */
export function innerLines({ rows, columns }) {
  const across = range(rows - 1).map((row) => `M0 ${row + 1}H${columns}`);
  const down = range(columns - 1).map((column) => `M${column + 1} 0V${rows}`);
  return [...across, ...down].join('');
}

/** @param {Size} board @param {string} [d]  The lines, if they are not the usual ones. */
export function drawLines(board, d = innerLines(board)) {
  setAttributes(byId('underlay'), { viewBox: `0 0 ${board.columns} ${board.rows}` });
  setAttributes(byId('lines'), { d });
}

/**
 * Star points help the eye to find a cell: one near each corner, and one at the centre if there is one.
 * One under a ring would make it look like another mark.
 * @param {BoardView} view
 */
export function drawStars({ position: board }) {
  const { rows, columns } = board;
  const side = Math.min(rows, columns);
  const inset = side < 13 ? 2.5 : 3.5;
  const corners = [inset, columns - inset].flatMap((x) => [inset, rows - inset].map((y) => [x, y]));
  const centre = rows % 2 && columns % 2 ? [[columns / 2, rows / 2]] : [];
  const stars = cardOf(board).hasClubNames ? [...(side < 9 ? [] : corners), ...centre] : [];
  const free = stars.filter(([x, y]) => !board.marks[Math.floor(y) * columns + Math.floor(x)]);
  setAttributes(byId('stars'), { d: free.map((star) => `M${star}h0`).join('') });
}

/** @param {BoardView} view */
export function drawStrike({ position }) {
  /**
   * A little past the centre of one end cell, away from the other.
   * @param {number} cell
   * @param {number} other
   */
  const end = (cell, other) =>
    cornerOf(position, cell).map(
      (at, axis) => at + 0.5 + 0.15 * Math.sign(at - cornerOf(position, other)[axis]),
    );
  const paths = position.strikes.map(([from, to]) =>
    create('path', { d: `M${end(from, to)}L${end(to, from)}`, pathLength: 1 }),
  );
  fill(byId('strike'), ...paths);
}

/**
 * A faint mark under the mouse; or, for a finger's aim, a stronger one with its row and column.
 * @param {BoardView} view
 * @param {number} cell  -1 for none.
 * @param {boolean} isAimed
 */
export function drawPreview({ position, legal }, cell, isAimed) {
  const isShown = legal.includes(cell);
  const [x, y] = cornerOf(position, cell);
  const [style, inset] = isDense(position) ? ['flat', 0] : ['solid', 0.1];
  const [href, side] = [isShown ? `#${style}${position.turn}` : '', 1 - 2 * inset];
  setAttributes(byId('preview'), { href, x: x + inset, y: y + inset, width: side, height: side });
  setClasses(byId('preview'), { aimed: isAimed });
  const sights = `M0 ${y + 0.5}H${position.columns}M${x + 0.5} 0V${position.rows}`;
  setAttributes(byId('sights'), { d: isShown && isAimed ? sights : '' });
}
