// A game as a row of a list: a picture of it, who plays, how it stands, and when it was played.

import { miniature } from '../board/miniature.js';
import { O, X } from '../engine/rules.js';
import { decorationsOf, kindOf } from '../games/index.js';
import { boardName, goalName, playerName } from '../model/labels.js';
import { create, dialogById } from '../ui/dom.js';
import { language } from '../ui/words.js';

/**
 * @import { Position } from '../engine/rules.js'
 * @import { Round } from '../model/round.js'
 * @import { Phrase } from '../ui/words.js'
 * @typedef {{ label: string, press: () => void }} RowButton
 */

/** @param {() => void} press  Of a button that leads out of Recent games. */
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
    const row = create(
      'button',
      { type: 'button', class: 'game', id },
      miniature({ ...position, ...decorationsOf(position) }),
      create('span', { class: 'unseen' }, `${open.label}: `),
      create('strong', {}, ...playerName(round, X), ' – ', ...playerName(round, O)),
      create('span', {}, ...standing),
      create('span', { class: 'small' }, `${boardName(position)}${rule}, ${dates.format(date)}`),
    );
    row.onclick = open.press;
    const buttons = beside.map(({ label, press }) => {
      const button = create('button', { type: 'button', 'aria-describedby': id }, label);
      button.onclick = press;
      return button;
    });
    return create('li', {}, row, ...buttons);
  };
}
