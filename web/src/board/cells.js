// What each cell shows: its mark, and the decorations that a screen has asked for.

import { decorationsOf } from '../games/index.js';
import { MARK_LETTERS } from '../games/marks.js';
import { say } from '../ui/words.js';
import { coveredBoards } from './small-boards.js';

/**
 * @import { Position } from '../engine/rules.js'
 * @import { Ending } from '../model/round.js'
 * @import { Word } from '../ui/words.js'
 *
 * @typedef {object} BoardView  All that the board is told. Only the first two are needed.
 * @property {Position} position
 * @property {number[]} legal  The cells that a person may take now.
 * @property {number} [lastMove]
 * @property {Ending} [ending]  A win or a loss fades the marks that are not in its line.
 * @property {number[]} [lit]  Cells that a sentence speaks of.
 * @property {number} [picked]  The cell that is recommended.
 * @property {number} [blamed]  A move that was a mistake.
 * @property {number} [examined]  The cell that is being looked at.
 * @property {Ghosts} [ghosts]
 * @property {number[]} [numbered]  Cells to number, in order. Ghosts are numbered instead.
 * @property {(Badge | undefined)[]} [badges]  By cell.
 * @property {boolean} [showsNames]  Whether to name the rows and columns even of 3x3 or of nine boards.
 *
 * @typedef {object} Ghosts  Moves that are shown, in turn, but not played.
 * @property {number[]} cells
 * @property {number[]} marks
 * @property {boolean} [areSmall]  So that their cells are seen to be free.
 * @property {Word} label  Says what each is, from its {n} and its {mark}.
 *
 * @typedef {{ sign: string, text: string, tone: string, note: string, rank: number }} Badge
 *   On an empty cell. A big cell has room for its text, and a middling one for its note.
 *
 * @typedef {object} CellView
 * @property {number} mark  A ghost's too.
 * @property {string[]} classes
 * @property {string} label
 * @property {Badge} [badge]
 * @property {number} [number]
 * @property {number} [sends]  In Ultimate: the board that it would send the other player to.
 */

/** @param {BoardView} view @returns {Record<string, (number | undefined)[]>} */
function cellsByClass(view) {
  const { position, lastMove, ending, lit = [], picked, blamed, examined, ghosts } = view;
  const { marks, winning } = position;
  const { boards, barred = [], fading = [] } = decorationsOf(position);
  const covered = coveredBoards(view);
  const isCovered = (cell = -1) => covered.includes(boards?.homes[cell] ?? -1);
  // While a sentence speaks of yellow cells, or a line shows the win, the last move has no tint.
  const showsLast = lit.length + winning.length === 0 && !isCovered(lastMove);
  const isFaded = (/** @type {number} */ cell) => marks[cell] && !winning.includes(cell);
  return {
    last: [lastMove],
    tinted: [...lit, blamed, examined, showsLast ? lastMove : undefined],
    covered: [...marks.keys()].filter(isCovered),
    blamed: [blamed],
    won: boards ? [] : winning,
    leaving: [fading[0]],
    'leaving-later': [fading[1]],
    faded: ending && winning.length > 0 ? [...marks.keys()].filter(isFaded) : [],
    lit,
    barred,
    picked: [picked],
    ghost: ghosts?.cells ?? [],
    aside: ghosts?.areSmall ? ghosts.cells : [],
    examined: [examined],
  };
}

/** @param {BoardView} view @returns {CellView[]} */
export function cellViewsOf(view) {
  const { position, badges, ghosts } = view;
  const { boards, fading, describe } = decorationsOf(position);
  const empty = say('empty');
  const showsTargets = !badges && view.legal.length <= 9;
  /** @type {CellView[]} */
  const cells = position.marks.map((mark, cell) => ({
    mark,
    classes: mark ? ['taken'] : [],
    label: [
      position.names[cell],
      MARK_LETTERS[mark] || empty,
      badges?.[cell]?.rank && say('choice', { n: badges[cell].rank }),
      badges?.[cell]?.text,
      describe?.(cell),
    ]
      .filter(Boolean)
      .join(', '),
    badge: badges?.[cell],
    sends: showsTargets && view.legal.includes(cell) ? boards?.targets[cell] : undefined,
  }));
  for (const [name, chosen] of Object.entries(cellsByClass(view)))
    for (const cell of chosen) cells[cell ?? -1]?.classes.push(name);

  for (const [index, cell] of (ghosts?.cells ?? view.numbered ?? []).entries()) {
    if (!ghosts?.areSmall) cells[cell].number = index + 1;
    if (!ghosts && fading) cells[cell].label += `, ${say('placedNth', { n: index + 1 })}`;
    if (!ghosts) continue;
    const mark = ghosts.marks[index];
    cells[cell].mark = mark;
    cells[cell].label += `, ${say(ghosts.label, { n: index + 1, mark: MARK_LETTERS[mark] })}`;
  }
  return cells;
}
