// A game as a row of a list: a picture of it, who plays, how it stands, and when it was played.

import { miniature } from '../board/miniature.js';
import { O, X } from '../engine/rules.js';
import { decorationsOf, kindOf } from '../games/index.js';
import { boardName, goalName, playerName } from '../model/labels.js';
import { button, create, dialogById } from '../ui/dom.js';
import { rowButton } from '../ui/rows.js';
import { language } from '../ui/words.js';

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

/** Returns a function that makes a row. */
export function rowMaker() {
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'short', timeStyle: 'short' });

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
