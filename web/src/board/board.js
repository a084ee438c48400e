// Draws a position with its legal moves and decorations, and reports a press on a cell. It does not
// know what the position is for.

import { decorationsOf, kindOf } from '../games/index.js';
import { boardName, goalName, isPlain } from '../model/labels.js';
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
import { cellViewsOf } from './cells.js';
import { createPointing } from './pointing.js';
import { drawSmallBoards, smallLines } from './small-boards.js';
import { drawLines, drawStars, drawStrike, isDense } from './underlay.js';

/**
 * @import { Position } from '../engine/rules.js'
 * @import { Badge, BoardView, CellView } from './cells.js'
 */

/** Classes that a screen reader should hear of, the most telling first. */
const DESCRIBED = /** @type {const} */ ([
  ['won', 'winningLine'],
  ['picked', 'bestCell'],
  ['leaving-later', 'goesLater'],
  ['last', 'lastMove'],
  ['lit', 'litCell'],
]);

/** @param {Badge} badge @param {boolean} hasRoom  For its words as well as its sign. */
const badgeElement = ({ sign, text, tone, note, rank }, hasRoom) =>
  create(
    'span',
    { class: `badge ${tone} ${rank ? 'ranked' : ''}`, 'data-sign': sign, 'data-note': note },
    hasRoom ? text : '',
  );

/** @param {HTMLElement} button @param {CellView} cell @param {Position} position */
function drawCell(button, { mark, classes, label, badge, number, sends }, position) {
  const described = DESCRIBED.find(([name]) => classes.includes(name));
  setAttributes(button, {
    class: ['cell', ...classes].join(' '),
    'aria-label': label,
    'aria-description': described ? say(described[1]) : '',
    'data-sends': mark ? '' : (sends ?? ''),
    'data-number': number ?? '',
  });
  if (classes.includes('ghost')) setStyle(button, { '--turn': number ?? 1 });
  if (mark) fill(button, markPicture(mark, isDense(position) ? 'flat' : 'solid'));
  else fill(button, badge ? badgeElement(badge, isPlain(position)) : '');
}

/**
 * The article's names begin with the row, and the clubs' with the column.
 * @param {Position} position
 */
function drawLabels({ rows, columns, names, clubNames }) {
  const isClub = names === clubNames;
  /** @param {string} name @param {boolean} isLetter */
  const label = (name, isLetter) => create('span', {}, isLetter ? name[0] : name.slice(1));
  fill(byId('row-labels'), ...range(rows).map((row) => label(names[row * columns], !isClub)));
  fill(byId('column-labels'), ...range(columns).map((column) => label(names[column], isClub)));
}

/**
 * @param {(cell: number) => void} onPress  Any cell, legal or not.
 * @param {(isAiming: boolean) => void} onAim  On small cells, a finger aims before it presses.
 */
export function createBoard(onPress, onAim) {
  /** @type {HTMLElement[]} */
  const buttons = [];
  /** @type {string[]} What each cell shows, so that a move redraws only a few. */
  let drawn = [];
  const pointing = createPointing(buttons, onPress, onAim);

  /** @param {Position} position */
  function build(position) {
    const { rows, columns, marks } = position;
    const fresh = marks.map(() => create('button', { type: 'button', tabindex: -1 }));
    buttons.splice(0, Infinity, ...fresh);
    const wrapped = buttons.map((button) => create('div', { role: 'gridcell' }, button));
    byId('grid').replaceChildren(
      ...range(rows).map((row) =>
        create('div', { role: 'row' }, ...wrapped.slice(row * columns, (row + 1) * columns)),
      ),
    );
    const nine = decorationsOf(position).boards;
    setClasses(byId('board'), { dense: isDense(position), nine });
    drawLines(position, nine && smallLines());
    drawn = [];
    pointing.reset();
  }
  const buildIfResized = whenChanged(
    ({ rows, columns, run, variant }) => [rows, columns, run, variant],
    build,
  );
  const relabel = whenChanged(({ rows, columns, names }) => [rows, columns, names[0]], drawLabels);

  /** @param {BoardView} view */
  function drawCells(view) {
    cellViewsOf(view).forEach((cell, index) => {
      const summary = `${cell.mark} ${cell.classes} ${cell.label} ${cell.number} ${cell.sends} ${language}`;
      if (summary !== drawn[index]) drawCell(buttons[index], cell, view.position);
      drawn[index] = summary;
    });
  }

  /** @param {BoardView} view */
  return (view) => {
    const { position, showsNames } = view;
    const { rows, columns } = position;
    buildIfResized(position);
    relabel(position);
    const label = say('grid', {
      rows,
      columns,
      goal: kindOf(position).hasSizes ? goalName(position) : boardName(position),
    });
    setAttributes(byId('grid'), { 'aria-label': label });
    const needsNames = !isPlain(position) && !decorationsOf(position).boards;
    setClasses(byId('board'), { labelled: showsNames || needsNames });
    drawCells(view);
    drawSmallBoards(view);
    drawStars(view);
    drawStrike(view);
    pointing.draw(view);
  };
}
