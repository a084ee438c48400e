// Other sizes: a few that are offered, the player's own, and a form for a new one.
import { X } from '../../engine/rules.js';
import { boardAt, boardKey } from '../../model/boards.js';
import { setUp } from '../../model/changes.js';
import { boardName, goalName } from '../../model/labels.js';
import { byId, create, dialogById, fieldById, fill } from '../../ui/dom.js';
import { capitalised, say } from '../../ui/words.js';

/**
 * @import { Board } from '../../engine/rules.js'
 * @import { Act, Change, State } from '../feature.js'
 */

const PRESETS = ['4x4/4', '5x5/4'];
const MOST_OWN_BOARDS = 4;

/** @param {string[]} keys */
const unique = (keys) => [...new Set(keys)].filter(Boolean);

/** A custom board stays in the list. @param {State} state @param {Board} board @returns {Change} */
export function chooseOwnBoard(state, board) {
  const change = setUp(state, { ...board, variant: undefined });
  const own = unique([boardKey(board), ...state.preferences.boards.split(' ')]);
  const boards = own.slice(0, MOST_OWN_BOARDS).join(' ');
  return { ...change, preferences: { ...change.preferences, boards } };
}

/** @param {State} state @param {string} key @param {(key: string) => void} choose */
function sizeButton({ rules, match }, key, choose) {
  const board = boardAt(rules, key);
  const attributes = { type: 'button', value: key, 'aria-current': key === boardKey(match.round) };
  const name = `${boardName(board)}, ${goalName(board)}`;
  const button = create('button', { ...attributes, class: 'size' }, name);
  button.onclick = () => choose(key);
  return button;
}

/** @param {State} state @param {Act} act @param {(key: string) => void} choose */
export function askForSize(state, act, choose) {
  const { rules, match, preferences } = state;
  const dialog = dialogById('custom');
  const offered = unique([...PRESETS, ...preferences.boards.split(' ').sort()])
    .filter((key) => !rules.replay({ ...boardAt(rules, key), first: X, moves: [] }).refusal)
    .map((key) => sizeButton(state, key, choose));
  byId('sizes-on-offer').replaceChildren(...offered);

  const keys = /** @type {const} */ (['rows', 'columns', 'run']);
  for (const key of keys) fieldById(key).value = `${match.round[key]}`;
  fill(byId('custom-error'));
  byId('custom-form').onsubmit = (event) => {
    event.preventDefault();
    const [rows, columns, run] = keys.map((key) => fieldById(key).valueAsNumber);
    const { refusal } = rules.replay({ rows, columns, run, first: X, moves: [] });
    if (refusal) return fill(byId('custom-error'), `${capitalised(say(refusal))}.`);
    dialog.close();
    act(chooseOwnBoard, { rows, columns, run });
  };
  dialog.showModal();
}
