// Choosing a cell by mouse, finger, stylus or keyboard.
import { decorationsOf } from '../games/index.js';
import { byId } from '../ui/dom.js';
import { drawDestination, pointToPlayable } from './small-boards.js';
import { cornerOf, drawPreview } from './underlay.js';

/** @import { BoardView } from './cells.js' */

/**
 * With smaller cells than this, a finger's first tap only aims. A narrow board forgives more.
 * @param {number} columns
 */
const fingerPixels = (columns) => (columns <= 10 ? 26 : 36);

export const focusBoard = () =>
  /** @type {HTMLElement} */ (byId('grid').querySelector('[tabindex="0"]')).focus();

/**
 * @param {HTMLElement[]} cells  Refilled when the board changes.
 * @param {(cell: number) => void} onPress
 * @param {(isAiming: boolean) => void} onAim
 */
export function createPointing(cells, onPress, onAim) {
  const grid = byId('grid');
  /** @type {BoardView} */
  let view;
  let cursor = 0; // the one cell that Tab stops at
  let hovered = -1;
  let aimed = -1;
  let pointerType = 'mouse';

  /** @param {Event} event */
  const cellOf = ({ target }) =>
    cells.indexOf(/** @type {HTMLElement} */ (/** @type {Element} */ (target).closest('.cell')));

  function draw() {
    drawPreview(view, aimed >= 0 ? aimed : hovered, aimed >= 0);
    const focused = grid.querySelector(':focus-visible') ? cursor : -1;
    drawDestination(view, [aimed, hovered, focused].find((cell) => cell >= 0) ?? -1);
    onAim(aimed >= 0);
  }

  function mustAim() {
    const { columns } = view.position;
    return pointerType !== 'mouse' && grid.clientWidth / columns < fingerPixels(columns);
  }

  /** @param {number} cell */
  function hover(cell) {
    hovered = cell;
    draw();
  }
  grid.onpointerover = (event) => event.pointerType === 'mouse' && hover(cellOf(event));
  grid.onpointerleave = () => hover(-1);
  grid.onpointerdown = (event) => {
    pointerType = event.pointerType;
    // A tap that only aims does no harm, so a quick one on the next cell is not taken for a slip.
    grid.toggleAttribute('data-as-one', mustAim());
    // A finger cannot hover, so it sees where a move leads while it is down.
    if (decorationsOf(view.position).boards) hover(cellOf(event));
  };

  grid.onclick = (event) => {
    const cell = cellOf(event);
    if (cell < 0) return;
    const aims = event.detail > 0 && mustAim();
    if (!view.legal.includes(cell)) pointToPlayable();
    aimed = aims && view.legal.includes(cell) && cell !== aimed ? cell : -1;
    if (aimed < 0) onPress(cell);
    else draw();
  };

  grid.addEventListener('focusin', (event) => {
    cells[cursor].tabIndex = -1;
    cursor = cellOf(event);
    cells[cursor].tabIndex = 0;
    draw();
  });
  grid.addEventListener('focusout', () => drawDestination(view, hovered));

  grid.onkeydown = (event) => {
    const { rows, columns } = view.position;
    const [column, row] = cornerOf(view.position, cursor);
    const target = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? rows - 1 : row, columns - 1],
    }[event.key];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (target[1] >= 0 && target[1] < columns) cells[target[0] * columns + target[1]]?.focus();
  };

  return {
    /** For a board with new cells. */
    reset() {
      [cursor, hovered, aimed] = [0, -1, -1];
      cells[cursor].tabIndex = 0;
    },

    /** @param {BoardView} next */
    draw(next) {
      const isNew = `${next.legal}` !== `${view?.legal}`;
      if (isNew) aimed = -1;
      view = next;
      // Among small boards, the keyboard follows the play from one to the next.
      const isLeftBehind =
        decorationsOf(view.position).boards && isNew && !view.legal.includes(cursor);
      if (isLeftBehind && grid.querySelector(':focus-visible'))
        cells[view.legal[view.legal.length >> 1]]?.focus();
      draw();
    },
  };
}
