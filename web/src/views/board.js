// The grid of cells: their marks, and what the coach and the lesson point at.
import { say } from '../languages/words.js';
import { pickedCell, worthBadge, worthText } from './coach.js';
import {
  byId,
  create,
  fill,
  markPicture,
  range,
  setAttributes,
  setClasses,
  setStyle,
  whenChanged,
} from './dom.js';
import { goalName, MARK_LETTERS } from './labels.js';
import { drawLines, drawStrike, isDense } from './overlay.js';
import { createPointing } from './pointing.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Scene } from '../model/scene.js'
 */

const PLAIN_CELLS = 9; // a board this small needs no labels, and has room for words in its cells

/**
 * The class of each cell that has one besides its mark's.
 * @param {Scene} scene
 * @param {number[]} lit
 */
function highlightsOf(scene, lit) {
  const cellsByClass = {
    last: scene.round.moves.slice(-1),
    won: scene.position.winning,
    lit: [...lit, ...(scene.hint?.concerned ?? [])],
    picked: [pickedCell(scene) ?? -1],
  };
  /** @type {string[]} */
  const highlights = [];
  for (const [name, cells] of Object.entries(cellsByClass))
    for (const cell of cells) highlights[cell] = `${highlights[cell] ?? ''} ${name}`;
  return highlights;
}

/** @param {HTMLElement} button @param {Scene} scene @param {number} cell @param {string} highlight */
function drawCell(button, { round, position, worths, ending }, cell, highlight) {
  const mark = position.marks[cell];
  const isWinning = highlight.includes('won');
  const label = [
    position.names[cell],
    MARK_LETTERS[mark] || say('empty'),
    worthText(worths?.[cell]),
  ];
  const description = isWinning
    ? say('winningLine')
    : highlight.includes('last') && say('lastMove');
  setAttributes(button, {
    class: `cell${highlight}`,
    'aria-label': label.filter(Boolean).join(', '),
    'aria-description': description || '',
  });
  setClasses(button, { taken: mark, faded: mark && ending && ending !== 'draw' && !isWinning });
  fill(
    button,
    mark ? markPicture(mark, isDense(round) ? 'flat' : 'solid') : '',
    worthBadge(worths?.[cell], position.marks.length <= PLAIN_CELLS),
  );
}

/** @param {Actions} actions */
export function createBoard(actions) {
  /** @type {Scene} */
  let scene;
  /** @type {HTMLElement[]} */
  const cells = [];
  /** @type {string[]} What each cell shows, so that a move redraws only a few. */
  let drawn = [];
  /** @type {number[]} From the lesson. */
  let lit = [];
  const pointing = createPointing(actions, cells);

  /** @param {Scene} scene */
  function build({ round, position: { names } }) {
    const { rows, columns } = round;
    cells.splice(
      0,
      Infinity,
      ...names.map(() => create('button', { type: 'button', tabindex: -1 })),
    );
    const wrapped = cells.map((cell) => create('div', { role: 'gridcell' }, cell));
    byId('grid').replaceChildren(
      ...range(rows).map((row) =>
        create('div', { role: 'row' }, ...wrapped.slice(row * columns, (row + 1) * columns)),
      ),
    );
    fill(byId('letters'), ...range(rows).map((row) => create('span', {}, names[row * columns][0])));
    fill(byId('numbers'), ...range(columns).map((column) => create('span', {}, `${column}`)));
    setStyle(byId('app'), { '--rows': rows, '--columns': columns });
    setClasses(byId('board'), { dense: isDense(round), labelled: cells.length > PLAIN_CELLS });
    drawLines(round);
    drawn = [];
    pointing.reset();
  }
  const buildIfResized = whenChanged(({ round }) => [round.rows, round.columns], build);

  function drawCells() {
    const { position, worths, ending, preferences } = scene;
    const highlights = highlightsOf(scene, lit);
    cells.forEach((button, cell) => {
      const [mark, highlight] = [position.marks[cell], highlights[cell] ?? ''];
      const look = `${preferences.language}${mark}${highlight}${mark && ending}${worthText(worths?.[cell])}`;
      if (look !== drawn[cell]) drawCell(button, scene, cell, highlight);
      drawn[cell] = look;
    });
  }

  return {
    focus: pointing.focus,

    /** @param {number[]} cellsToLight */
    light(cellsToLight) {
      lit = cellsToLight;
      drawCells();
    },

    /** @param {Scene} next */
    draw(next) {
      scene = next;
      const { round, mode, place, hint } = scene;
      buildIfResized(scene);
      const label = say('grid', {
        rows: round.rows,
        columns: round.columns,
        goal: goalName(round),
      });
      setAttributes(byId('grid'), { 'aria-label': label });
      setClasses(byId('board'), { named: hint || mode.kind === 'review' || place === 'learn' });
      drawCells();
      drawStrike(scene);
      pointing.draw(scene);
    },
  };
}
