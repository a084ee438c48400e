// The grid of cells: their marks, and what the coach and the lesson point at.

import { worthBadge, worthText } from '../features/play/coach.js';
import { goalName, MARK_LETTERS } from '../game/labels.js';
import { otherMark } from '../game/round.js';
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
} from '../ui/dom.js';
import { language, say } from '../ui/words.js';
import { drawLines, drawStrike, isDense } from './overlay.js';
import { createPointing } from './pointing.js';

/**
 * @import { Actions } from '../shell/actions.js'
 * @import { Scene } from '../shell/scene.js'
 */

const PLAIN_CELLS = 9; // a board this small needs no labels, and has room for words in its cells

/**
 * All that a cell shows.
 * @typedef {object} Look
 * @property {number} mark  A ghost's too.
 * @property {string[]} classes
 * @property {string} label
 * @property {number} [number]  Of the move, in a review or a winning line.
 */

/** @param {Scene} scene @returns {Look[]} */
function looksOf(scene) {
  const { round, position, worths, hint, line, miss, mistake, review, ending } = scene;
  const { ghosts = [], lastMove = -1, look: step } = scene;
  const empty = say('empty');
  /** @type {Look[]} */
  const looks = position.marks.map((mark, cell) => ({
    mark,
    classes: mark ? ['taken'] : [],
    label: [position.names[cell], MARK_LETTERS[mark] || empty, worthText(worths?.[cell])]
      .filter(Boolean)
      .join(', '),
  }));
  const isDecided = ending && ending !== 'draw';
  const cellsByClass = {
    last: [lastMove],
    blamed: mistake ? [lastMove] : (miss?.cells.slice(0, 1) ?? []),
    won: position.winning,
    faded: isDecided ? round.moves.filter((cell) => !position.winning.includes(cell)) : [],
    lit: ghosts.length > 0 ? (line?.winning ?? []) : (hint?.concerned ?? step?.counted ?? []),
    // In a lost game there is no cell to recommend.
    picked:
      ghosts.length > 0 || hint?.value === 'loss'
        ? []
        : [hint?.cell ?? mistake?.better?.cell ?? -1],
    ghost: ghosts,
    examined: [step?.cell ?? -1],
  };
  for (const [name, cells] of Object.entries(cellsByClass))
    for (const cell of cells) looks[cell]?.classes.push(name);

  const numbered = review && !position.isSmall && ghosts.length === 0 ? round.moves : ghosts;
  for (const [index, cell] of numbered.entries()) looks[cell].number = index + 1;
  for (const [index, cell] of ghosts.entries()) {
    looks[cell].mark = index % 2 ? otherMark(position.turn) : position.turn;
    looks[cell].label +=
      `, ${say(miss ? 'tried' : 'ghost', { n: index + 1, mark: MARK_LETTERS[looks[cell].mark] })}`;
  }
  return looks;
}

/** Classes that a screen reader should hear of, the most telling first. */
const DESCRIBED = /** @type {const} */ ([
  ['won', 'winningLine'],
  ['picked', 'bestCell'],
  ['last', 'lastMove'],
  ['lit', 'litCell'],
]);

/** @param {HTMLElement} button @param {Look} look @param {Scene} scene @param {number} cell */
function drawCell(button, { mark, classes, label, number }, { round, position, worths }, cell) {
  const described = DESCRIBED.find(([name]) => classes.includes(name));
  setAttributes(button, {
    class: ['cell', ...classes].join(' '),
    'aria-label': label,
    'aria-description': described ? say(described[1]) : '',
    'data-number': number ?? '',
  });
  if (classes.includes('ghost')) setStyle(button, { '--turn': number ?? 0 });
  fill(
    button,
    mark ? markPicture(mark, isDense(round) ? 'flat' : 'solid') : '',
    mark ? '' : worthBadge(worths?.[cell], position.marks.length <= PLAIN_CELLS),
  );
}

/**
 * The article's names begin with the row, and the clubs' with the column.
 * @param {Scene} scene
 */
function drawLabels({ round: { rows, columns }, position: { names, clubNames } }) {
  const isClub = names === clubNames;
  /** @param {string} name @param {boolean} isLetter */
  const label = (name, isLetter) => create('span', {}, isLetter ? name[0] : name.slice(1));
  fill(byId('row-labels'), ...range(rows).map((row) => label(names[row * columns], !isClub)));
  fill(byId('column-labels'), ...range(columns).map((column) => label(names[column], isClub)));
}

/** @param {Actions} actions */
export function createBoard(actions) {
  /** @type {HTMLElement[]} */
  const cells = [];
  /** @type {string[]} What each cell shows, so that a move redraws only a few. */
  let drawn = [];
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
    setStyle(byId('app'), { '--rows': rows, '--columns': columns });
    setClasses(byId('board'), { dense: isDense(round), labelled: cells.length > PLAIN_CELLS });
    drawLines(round);
    drawn = [];
    pointing.reset();
  }
  const buildIfResized = whenChanged(({ round }) => [round.rows, round.columns], build);
  const relabel = whenChanged(
    ({ round, position }) => [round.rows, round.columns, position.names[0]],
    drawLabels,
  );

  /** @param {Scene} scene */
  function drawCells(scene) {
    looksOf(scene).forEach((look, cell) => {
      const summary = `${look.mark} ${look.classes} ${look.label} ${look.number} ${language}`;
      if (summary !== drawn[cell]) drawCell(cells[cell], look, scene, cell);
      drawn[cell] = summary;
    });
  }

  return {
    focus: pointing.focus,

    /** @param {Scene} scene */
    draw(scene) {
      const { round, mode, place, hint, miss } = scene;
      buildIfResized(scene);
      relabel(scene);
      const label = say('grid', {
        rows: round.rows,
        columns: round.columns,
        goal: goalName(round),
      });
      setAttributes(byId('grid'), { 'aria-label': label });
      setClasses(byId('board'), {
        named: hint || miss || mode.kind === 'review' || place === 'learn',
      });
      drawCells(scene);
      drawStrike(scene);
      pointing.draw(scene);
    },
  };
}
