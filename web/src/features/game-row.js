// Games as the rows of a list. Each has a picture, who plays, how it stands, and when it was played.

import { miniature } from '../board/miniature.js';
import { O, X } from '../engine/rules.js';
import { decorationsOf, kindOf } from '../games/index.js';
import { boardName, goalName, playerName } from '../model/labels.js';
import { button, create, dialogById } from '../ui/dom.js';
import { rowButton } from '../ui/rows.js';
import { language, say } from '../ui/words.js';

/**
 * @import { Position } from '../engine/rules.js'
 * @import { Round } from '../model/round.js'
 * @import { Phrase } from '../ui/words.js'
 */

/** @typedef {{ label: string, press: () => void }} RowButton */

/** @param {() => void} press  What a button does that leads out of Recent games. */
export const leaving = (press) => () => {
  dialogById('recent').close();
  press();
};

const FIRST_ROWS = 6;
const MORE_ROWS = 30;

/**
 * Fills a list with its first rows, and a button for more. So a long list opens as fast as a short
 * one, and does not bury the lists below it.
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {(item: Item, index: number) => HTMLElement} rowOf
 */
export function fillRows(list, items, rowOf) {
  const showMore = () => add(MORE_ROWS)[0].querySelector('button')?.focus();
  const end = create('li', {}, button(showMore, { class: 'link' }, say('moreGames')));
  let count = 0;

  /** @param {number} most */
  function add(most) {
    const rows = items.slice(count, count + most).map((item, index) => rowOf(item, count + index));
    count += rows.length;
    end.before(...rows);
    if (count === items.length) end.remove();
    return rows;
  }

  // A list that is drawn again keeps its length, and so its place.
  const drawn = list.querySelectorAll('.row').length;
  list.replaceChildren(end);
  add(Math.max(FIRST_ROWS, drawn));
}

export const dateFormat = () =>
  new Intl.DateTimeFormat(language, { dateStyle: 'short', timeStyle: 'short' });

/** Returns a function that makes a row. */
export function rowMaker() {
  const dates = dateFormat();

  /**
   * @param {{ id: string, round: Round, position: Position, standing: Phrase, date: number }} game
   * @param {RowButton} open  The row itself. Only a screen reader gets its label.
   * @param {RowButton[]} beside
   */
  return ({ id, round, position, standing, date }, open, ...beside) => {
    const rule = kindOf(position).goal ? `, ${goalName(position)}` : '';
    const label = create('span', { class: 'unseen' }, `${open.label}: `);
    const row = {
      picture: miniature({ ...position, ...decorationsOf(position) }),
      title: [label, ...playerName(round, X), ' – ', ...playerName(round, O)],
      notes: [standing, [`${boardName(position)}${rule}, ${dates.format(date)}`]],
    };
    return create(
      'li',
      {},
      rowButton(row, open.press, { id }),
      ...beside.map((each) =>
        button(each.press, { class: 'link', 'aria-describedby': id }, each.label),
      ),
    );
  };
}
