// The grid: marks, the winning line, what the coach points at, and moves by pointer or keyboard.
import { say } from '../languages/words.js';
import { pickedCell, worthBadge, worthText } from './coach.js';
import { byId, create, fill, MARK_LETTERS, markPicture, range, setAttributes } from './dom.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Scene } from '../model/scene.js'
 */

const FINGER_PX = 36; // in smaller cells, the first tap only aims
const DENSE_SIDE = 8;

/**
 * [row, column].
 * @param {number} columns
 * @param {number} cell
 */
const placeIn = (columns, cell) => [Math.floor(cell / columns), cell % columns];

/** @param {Scene} scene */
function drawStrike({ round: { rows, columns }, position }) {
  /**
   * A little past the centre of one end cell, away from the other.
   * @param {number} cell
   * @param {number} other
   */
  const end = (cell, other) =>
    placeIn(columns, cell)
      .map((at, axis) => at + 0.5 + 0.3 * Math.sign(at - placeIn(columns, other)[axis]))
      .reverse();
  const winning = position.lines.filter((line) => line.wins);
  setAttributes(byId('strike'), { viewBox: `0 0 ${columns} ${rows}` });
  fill(
    byId('strike'),
    ...winning.map(({ from, to }) =>
      create('path', { d: `M${end(from, to)}L${end(to, from)}`, pathLength: 1 }),
    ),
  );
}

/** @param {Actions} actions */
export function createBoard(actions) {
  const board = byId('board');
  const grid = byId('grid');
  /** @type {Scene} */
  let scene;
  /** @type {(HTMLElement | SVGElement)[]} */
  let cells = [];
  /**
   * Cells lit from the lesson.
   * @type {number[]}
   */
  let lit = [];
  let size = '';
  let cursor = 0; // the one cell that Tab stops at
  let aimed = -1;
  let byFinger = false;

  /** @param {number} cell */
  const placeOf = (cell) => placeIn(scene.round.columns, cell);

  function build() {
    const { rows, columns } = scene.round;
    const { names } = scene.position;
    cells = names.map(() => create('button', { type: 'button' }, markPicture(1), create('span')));
    const wrapped = cells.map((cell) => create('div', { role: 'gridcell' }, cell));
    grid.replaceChildren(
      ...range(rows).map((row) =>
        create('div', { role: 'row' }, ...wrapped.slice(row * columns, (row + 1) * columns)),
      ),
    );
    fill(byId('letters'), ...range(rows).map((row) => create('span', {}, names[row * columns][0])));
    fill(byId('numbers'), ...range(columns).map((column) => create('span', {}, `${column}`)));
    board.style.setProperty('--rows', `${rows}`);
    board.style.setProperty('--columns', `${columns}`);
    cursor = 0;
  }

  /**
   * @param {number} cell
   * @param {boolean} isDense
   * @param {number | undefined} picked
   */
  function drawCell(cell, isDense, picked) {
    const { position, round, hint } = scene;
    const mark = position.marks[cell];
    const worth = scene.worths?.[cell];
    const states = {
      cell: true,
      taken: mark > 0,
      last: cell === round.moves.at(-1),
      won: position.winning.includes(cell),
      lit: lit.includes(cell) || hint?.concerned.includes(cell),
      picked: cell === picked,
      aimed: cell === aimed,
      'in-sights':
        aimed >= 0 && placeOf(cell).some((place, axis) => place === placeOf(aimed)[axis]),
    };
    const label = [position.names[cell], MARK_LETTERS[mark] || say('empty'), worthText(worth)];
    setAttributes(cells[cell], {
      class: Object.entries(states)
        .flatMap(([name, isOn]) => (isOn ? name : []))
        .join(' '),
      'aria-label': label.filter(Boolean).join(', '),
      'aria-description': states.won ? say('winningLine') : states.last ? say('lastMove') : '',
      tabindex: cell === cursor ? 0 : -1,
    });
    // An empty cell holds the mark that would land there, unseen until it is pointed at.
    const [picture, badge] = cells[cell].children;
    setAttributes(picture.children[0], {
      href: `#${isDense ? 'flat' : 'solid'}${mark || position.turn || 1}`,
    });
    if (worth?.value || badge.firstChild) fill(badge, worthBadge(worth, cells.length === 9));
  }

  function drawCells() {
    const { rows, columns } = scene.round;
    const isDense = Math.max(rows, columns) >= DENSE_SIDE;
    const cellsAreNamed =
      scene.mode.kind === 'review' || scene.hint || byId('lesson').hasAttribute('open');
    board.classList.toggle('dense', isDense);
    board.classList.toggle('locked', !scene.canMove);
    board.classList.toggle('labelled', Boolean(cells.length > 9 || cellsAreNamed));
    const picked = pickedCell(scene);
    for (const cell of cells.keys()) drawCell(cell, isDense, picked);
  }

  /** @param {Event} event */
  const cellOf = (event) =>
    cells.findIndex((cell) => cell.contains(/** @type {Node} */ (event.target)));

  grid.onpointerdown = (event) => {
    byFinger = event.pointerType === 'touch';
  };

  grid.onclick = (event) => {
    const cell = cellOf(event);
    if (cell < 0) return;
    const mustAim = byFinger && event.detail > 0 && cells[cell].clientWidth < FINGER_PX;
    if (!mustAim || cell === aimed) return actions.move(cell);
    aimed = scene.canMove && !scene.position.marks[cell] ? cell : -1;
    drawCells();
  };

  grid.addEventListener('focusin', (event) => {
    cells[cursor].tabIndex = -1;
    cursor = cellOf(event);
    cells[cursor].tabIndex = 0;
  });

  grid.onkeydown = (event) => {
    const { rows, columns } = scene.round;
    const [row, column] = placeOf(cursor);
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
    focus: () => cells[cursor].focus({ preventScroll: true }),

    /** @param {number[]} cellsToLight */
    light(cellsToLight) {
      lit = cellsToLight;
      drawCells();
    },

    /** @param {Scene} next */
    draw(next) {
      if (next.round !== scene?.round) aimed = -1;
      scene = next;
      const { rows, columns } = scene.round;
      if (size !== `${rows}x${columns}`) build();
      size = `${rows}x${columns}`;
      setAttributes(grid, { 'aria-label': say('grid', { rows, columns }) });
      drawCells();
      drawStrike(scene);
    },
  };
}
