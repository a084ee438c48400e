// Nine boards within the board: where to play, where a move would lead, and who has won which.

import { O, X } from '../engine/rules.js';
import { decorationsOf } from '../games/index.js';
import { byId, create, fill, range, setAttributes } from '../ui/dom.js';

/** @import { BoardView } from './cells.js' */

export const GAPS = 'M3 0V9M6 0V9M0 3H9M0 6H9';

/** @param {number} board */
export const cornerOfBoard = (board) => [3 * (board % 3), 3 * Math.floor(board / 3)];

/** The room between a card and the edge of its nine cells. */
const INSET = 0.09;
const SIDE = 3 - 2 * INSET;

/** @param {number} board */
const cornerOfCard = (board) => cornerOfBoard(board).map((at) => at + INSET);

/** The inner lines of all nine. */
export const smallLines = () =>
  range(9)
    .map(cornerOfBoard)
    .flatMap(([x, y]) =>
      [1, 2].map((step) => `M${x + step} ${y + INSET}v${SIDE}M${x + INSET} ${y + step}h${SIDE}`),
    )
    .join('');

/** @param {number} board @param {boolean} [isPlayable] */
function card(board, isPlayable) {
  const [x, y] = cornerOfCard(board);
  const box = { x, y, width: SIDE, height: SIDE, rx: 0.22 };
  return create('rect', { ...box, class: isPlayable ? 'playable' : '' });
}

/**
 * The boards that show one big mark in place of their cells. One that holds the recommended cell does not.
 * @param {BoardView} view
 */
export function coveredBoards({ position, picked = -1 }) {
  const { results = [], homes = [] } = decorationsOf(position).boards ?? {};
  return [...results.keys()].filter(
    (board) => [X, O].includes(results[board]) && board !== homes[picked],
  );
}

/** @param {BoardView} view */
export function drawSmallBoards(view) {
  const { results = [], homes = [] } = decorationsOf(view.position).boards ?? {};
  const playable = view.position.legal.map((cell) => homes[cell]);
  const covered = coveredBoards(view);
  const marks = covered.map((board) => {
    const [x, y] = cornerOfBoard(board);
    return create('use', { href: `#flat${results[board]}`, x, y, width: 3, height: 3 });
  });
  fill(byId('cards-under'), ...results.map((_, board) => card(board, playable.includes(board))));
  fill(byId('cards-over'), ...covered.map((board) => card(board)));
  fill(byId('big-marks'), ...marks);
}

/**
 * Outlines where a move would send the other player.
 * @param {BoardView} view
 * @param {number} cell  -1 for none.
 */
export function drawDestination({ position, legal }, cell) {
  const { boards } = decorationsOf(position);
  const target = legal.includes(cell) ? boards?.targets[cell] : undefined;
  const side = target === -1 ? 9 - 2 * INSET : SIDE;
  const outline =
    target === undefined ? '' : `M${cornerOfCard(Math.max(target, 0))}h${side}v${side}h-${side}z`;
  setAttributes(byId('destination'), { d: outline });
}

/** After a tap in the wrong board. */
export function pointToPlayable() {
  if (matchMedia('(prefers-reduced-motion: no-preference)').matches)
    for (const outline of byId('cards-under').querySelectorAll('.playable'))
      outline.animate({ strokeWidth: ['0.08', '0.3', '0.08'] }, { duration: 350, iterations: 2 });
}
