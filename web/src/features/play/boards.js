// Choosing a board: one of the presets, or a custom one.
import { X } from '../../engine/engine.js';
import { setUp } from '../../game/changes.js';
import { goalName, sizeName } from '../../game/labels.js';
import { boardKey } from '../../game/match-me.js';
import { byId, create, dialogById, fieldById, fill, fillSelect } from '../../ui/dom.js';
import { capitalised, say } from '../../ui/words.js';

/**
 * @import { Board, Engine } from '../../engine/engine.js'
 * @import { Change, Now } from '../feature.js'
 */

/** @type {Record<string, Board>} */
export const PRESETS = {
  '3x3': { rows: 3, columns: 3, run: 3 },
  '4x4': { rows: 4, columns: 4, run: 4 },
  '5x5': { rows: 5, columns: 5, run: 4 },
  '10x10': { rows: 10, columns: 10, run: 5 },
  '15x15': { rows: 15, columns: 15, run: 5 },
};

const MOST_OWN_BOARDS = 4;

/** @param {string} key  As boardKey writes it. @returns {Board} */
export function boardAt(key) {
  const [rows, columns, run] = key.split(/\D/).map(Number);
  return { rows, columns, run };
}

/** @param {Board} board */
const presetFor = (board) =>
  Object.keys(PRESETS).find((size) => boardKey(PRESETS[size]) === boardKey(board));

/** @param {Board} board @param {string} own  The keys of the player's own boards, parted by spaces. */
const withOwn = (board, own) =>
  [...new Set([presetFor(board) ? '' : boardKey(board), ...own.split(' ')])].filter(Boolean);

/** A custom board stays in the list. @param {Now} now @param {Board} board @returns {Change} */
export function chooseOwnBoard(now, board) {
  const change = setUp(now, board);
  const boards = withOwn(board, now.preferences.boards).slice(0, MOST_OWN_BOARDS).join(' ');
  return { ...change, preferences: { ...change.preferences, boards } };
}

/** @param {Board} board @param {string} own */
export function drawBoards(board, own) {
  const options = [...Object.keys(PRESETS), ...withOwn(board, own).sort()].map((value) => {
    const each = PRESETS[value] ?? boardAt(value);
    return [value, `${sizeName(each)}, ${goalName(each)}`];
  });
  const chosen = presetFor(board) ?? boardKey(board);
  fillSelect('size', [...options, ['custom', `${say('custom')}…`]], chosen);
  fill(
    byId('size-shown'),
    sizeName(board),
    create('span', { class: 'when-wide' }, `, ${goalName(board)}`),
  );
}

/** @param {Engine} engine @param {Board} current @param {(board: Board) => void} onChosen */
export function askForBoard(engine, current, onChosen) {
  const dialog = dialogById('custom');
  const keys = /** @type {const} */ (['rows', 'columns', 'run']);
  for (const key of keys) fieldById(key).value = `${current[key]}`;
  fill(byId('custom-error'));
  byId('custom-form').onsubmit = (event) => {
    event.preventDefault();
    const [rows, columns, run] = keys.map((key) => fieldById(key).valueAsNumber);
    const { refusal } = engine.replay({ rows, columns, run, first: X, moves: [] });
    if (refusal) return fill(byId('custom-error'), `${capitalised(say(refusal))}.`);
    dialog.close();
    onChosen({ rows, columns, run });
  };
  dialog.showModal();
}
