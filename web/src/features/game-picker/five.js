// The choices on the Five in a row card: its size, exactly five, and fair openings.

import { exact } from '../../games/exact.js';
import { kindOf } from '../../games/index.js';
import { boardAt } from '../../model/boards.js';
import { setUp } from '../../model/changes.js';
import { create } from '../../ui/dom.js';
import { say } from '../../ui/words.js';

/**
 * @import { Board } from '../../engine/rules.js'
 * @import { Change, State } from '../feature.js'
 * @typedef {{ side: number, exact: boolean, fair: boolean }} Five
 */

const SIDES = [10, 15];
const SWITCHES = /** @type {const} */ (['exact', 'fair']);
const PHONE = '(max-width: 37rem), (max-height: 31rem)';

/** @param {Board} board */
export const isFive = ({ rows, columns, run }) =>
  run === 5 && rows === columns && SIDES.includes(rows);

/** As it is being played, or else as it was last chosen. @param {State} state @returns {Five} */
function fiveIn({ match: { round }, preferences: { five } }) {
  if (isFive(round))
    return { side: round.rows, exact: kindOf(round) === exact, fair: Boolean(round.opening) };
  const side = SIDES[matchMedia(PHONE).matches ? 0 : 1];
  return { side, exact: five.includes('exact'), fair: five.includes('fair') };
}

/** @param {State} state @param {Partial<Five>} [choice] @returns {Change} */
export function chooseFive(state, choice) {
  const chosen = { ...fiveIn(state), ...choice };
  const board = boardAt(state.rules, `${chosen.exact ? 'exact' : ''}${chosen.side}x${chosen.side}`);
  const change = setUp(state, { ...board, isFair: chosen.fair });
  const five = SWITCHES.filter((name) => chosen[name]).join(' ');
  return { ...change, preferences: { ...change.preferences, five } };
}

/** @param {State} state @param {(choice: Partial<Five>) => void} choose */
export const fiveSizes = ({ match: { round } }, choose) =>
  SIDES.map((side) => {
    const attributes = { type: 'button', class: 'size', value: `${side}x${side}` };
    const isCurrent = isFive(round) && round.rows === side;
    const button = create(
      'button',
      { ...attributes, 'aria-current': isCurrent },
      `${side}×${side}`,
    );
    button.onclick = () => choose({ side });
    return button;
  });

/** @param {State} state @param {(choice: Partial<Five>) => void} choose */
export const fiveSwitches = (state, choose) =>
  SWITCHES.map((name) => {
    const isOn = fiveIn(state)[name];
    const box = create('input', { id: `${name}-switch`, type: 'checkbox', checked: isOn || '' });
    box.onchange = () => choose({ [name]: !isOn });
    return create('label', { title: say(`${name}Note`) }, box, say(name));
  });
