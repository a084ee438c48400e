// Nine boards within the board: where to play, where a move would lead, and who has won which.

import { DRAW } from '../engine/rules.js';
import { decorationsOf } from '../games/index.js';
import { byId, create, fill, setAttributes } from '../ui/dom.js';

/** @import { BoardView } from './cells.js' */

export const GAPS = 'M3 0V9M6 0V9M0 3H9M0 6H9';

/** @param {number} board */
export const cornerOfBoard = (board) => [3 * (board % 3), 3 * Math.floor(board / 3)];

/** @param {number[]} boards */
const outlineOf = (boards) =>
  boards.map((board) => `M${cornerOfBoard(board)}m.1 .1h2.8v2.8h-2.8z`).join('');

/** @param {BoardView} view */
export function drawSmallBoards({ position, legal: mayTake, lit, picked }) {
  const { legal, winning } = position;
  const { boards } = decorationsOf(position);
  if (!boards) return fill(byId('small-boards'));
  /** @param {number[]} cells */
  const holding = (cells) => [...new Set(cells.map((cell) => boards.homes[cell]))];
  // A board that holds the recommended cell is not covered.
  const closed = [...boards.results.keys()].filter(
    (board) => boards.results[board] && board !== boards.homes[picked ?? -1],
  );
  const won = closed.filter((board) => boards.results[board] !== DRAW);
  const marks = won.map((board) => {
    const [x, y] = cornerOfBoard(board).map((at) => at + 0.35);
    return create('use', { href: `#solid${boards.results[board]}`, x, y, width: 2.3, height: 2.3 });
  });
  const playable = mayTake.length > 0 && !lit?.length ? 'playable' : 'playable unfilled';
  fill(
    byId('small-boards'),
    create('path', { class: 'closed', d: outlineOf(closed) }),
    create('path', { class: 'decisive', d: outlineOf(holding(winning)) }),
    create('path', { class: 'gaps', d: GAPS }),
    create('path', { class: playable, d: outlineOf(holding(legal)) }),
    ...marks,
  );
}

/**
 * Outlines where a move would send the other player.
 * @param {BoardView} view
 * @param {number} cell  -1 for none.
 */
export function drawDestination({ position, legal }, cell) {
  const { boards } = decorationsOf(position);
  const target = legal.includes(cell) ? boards?.targets[cell] : undefined;
  const anywhere = 'M.1 .1h8.8v8.8H.1z';
  const outline = target === -1 ? anywhere : outlineOf(target === undefined ? [] : [target]);
  setAttributes(byId('destination'), { d: outline });
}

/** After a tap in the wrong board. */
export function pointToPlayable() {
  const outline = byId('small-boards').querySelector('.playable');
  if (matchMedia('(prefers-reduced-motion: no-preference)').matches)
    outline?.animate({ strokeWidth: ['0.09', '0.4', '0.09'] }, { duration: 350, iterations: 2 });
}
