// Choosing a cell by mouse, finger, stylus or keyboard.

import { pointTo } from '../shell/turn.js';
import { byId, fill } from '../ui/dom.js';
import { say } from '../ui/words.js';
import { cornerOf, drawGhost } from './overlay.js';

/**
 * @import { Actions } from '../shell/actions.js'
 * @import { Scene } from '../shell/scene.js'
 */

const FINGER_PX = 36; // on a board of smaller cells, the first tap only aims

/** @param {Actions} actions @param {HTMLElement[]} cells  Refilled when the board changes. */
export function createPointing(actions, cells) {
  const grid = byId('grid');
  /** @type {Scene} */
  let scene;
  let cursor = 0; // the one cell that Tab stops at
  let hovered = -1;
  let aimed = -1;
  let pointerType = 'mouse';

  /** @param {Event} event */
  const cellOf = ({ target }) =>
    cells.indexOf(/** @type {HTMLElement} */ (/** @type {Element} */ (target).closest('.cell')));

  function draw() {
    drawGhost(scene, aimed >= 0 ? aimed : hovered, aimed >= 0);
    fill(byId('aim-note'), aimed >= 0 ? say('tapAgain') : '');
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
  };

  grid.onclick = (event) => {
    const cell = cellOf(event);
    if (cell < 0) return;
    if (cell === scene.mistake?.better?.cell) return actions.tryAgain(cell);
    if (scene.nextStep) return pointTo(scene.nextStep);
    const isTap = pointerType !== 'mouse' && event.detail > 0;
    const mustAim = isTap && grid.clientWidth / scene.round.columns < FINGER_PX;
    const isPlayable = scene.canMove && !scene.position.marks[cell];
    aimed = mustAim && isPlayable && cell !== aimed ? cell : -1;
    if (aimed < 0) actions.move(cell);
    else draw();
  };

  grid.addEventListener('focusin', (event) => {
    cells[cursor].tabIndex = -1;
    cursor = cellOf(event);
    cells[cursor].tabIndex = 0;
  });

  grid.onkeydown = (event) => {
    const { rows, columns } = scene.round;
    const [column, row] = cornerOf(scene.round, cursor);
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
    focus: () => cells[cursor].focus(),

    /** For a board with new cells. */
    reset() {
      [cursor, hovered] = [0, -1];
      cells[cursor].tabIndex = 0;
    },

    /** @param {Scene} next */
    draw(next) {
      if (next.round !== scene?.round) aimed = -1;
      scene = next;
      draw();
    },
  };
}
