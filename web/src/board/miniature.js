// A position as a small picture.
import { O, X } from '../engine/rules.js';
import { create } from '../ui/dom.js';
import { cornerOfBoard, GAPS } from './small-boards.js';
import { cornerOf, innerLines, isDense } from './underlay.js';

/**
 * @import { Position } from '../engine/rules.js'
 * @import { Diagram } from '../games/game.js'
 */

/** @typedef {Pick<Position, 'rows' | 'columns' | 'marks'> & Omit<Diagram, 'cells'>} Picture */

/** Each mark as a path from its cell's corner. */
const SHAPES = {
  [X]: 'm.25 .25l.5 .5m0-.5l-.5 .5',
  [O]: 'm.23 .5a.27 .27 0 0 0 .54 0a.27 .27 0 0 0-.54 0',
};

/**
 * [x, y, width, height]: a small board whole, and of a big one the part that was played on.
 * @param {Picture} position
 * @param {number[]} taken
 */
function viewOf(position, taken) {
  if (!isDense(position) || position.boards || taken.length === 0)
    return [0, 0, position.columns, position.rows];
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const places = taken.map((cell) => cornerOf(position, cell)[axis]);
    return [Math.min(...places) - 1, Math.max(...places) + 2];
  });
  return [left, top, right - left, bottom - top];
}

/** A won board shows one big mark. @param {number[]} results */
function smallBoards(results) {
  const won = results.flatMap((mark, board) => {
    if (mark !== X && mark !== O) return [];
    const transform = `translate(${cornerOfBoard(board)})scale(3)`;
    return [
      create('path', { class: 'cover', d: 'M0 0h1v1H0z', transform }),
      create('path', { class: `mark${mark}`, d: `M0 0${SHAPES[mark]}`, transform }),
    ];
  });
  return [...won, create('path', { class: 'gaps', d: GAPS })];
}

/** @param {Picture} position @param {number[]} [lit]  Cells to draw the eye to. */
export function miniature(position, lit = []) {
  const { marks } = position;
  const taken = [...marks.keys()].filter((cell) => marks[cell]);
  const paths = /** @type {const} */ ([X, O]).flatMap((mark) =>
    [false, true].flatMap((isFading) => {
      const d = taken
        .filter(
          (cell) => marks[cell] === mark && Boolean(position.fading?.includes(cell)) === isFading,
        )
        .map((cell) => `M${cornerOf(position, cell)}${SHAPES[mark]}`)
        .join('');
      return d ? create('path', { class: `mark${mark}`, opacity: isFading ? 0.3 : '', d }) : [];
    }),
  );
  const attributes = {
    class: 'miniature',
    viewBox: `${viewOf(position, taken)}`,
    'aria-hidden': true,
  };
  const d = lit.map((cell) => `M${cornerOf(position, cell)}h1v1h-1z`).join('');
  return create(
    'svg',
    attributes,
    d && create('path', { class: 'glow', d }),
    create('path', { d: innerLines(position) }),
    ...paths,
    ...(position.boards ? smallBoards(position.boards.results) : []),
  );
}
