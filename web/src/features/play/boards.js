// Choosing a board: one of the presets, or a custom one.
import { X } from '../../engine/engine.js';
import { goalName, sizeName } from '../../game/labels.js';
import { byId, create, dialogById, fieldById, fill, fillSelect } from '../../ui/dom.js';
import { say } from '../../ui/words.js';

/** @import { Board, Engine } from '../../engine/engine.js' */

/** @type {Record<string, Board>} */
export const PRESETS = {
  '3x3': { rows: 3, columns: 3, run: 3 },
  '4x4': { rows: 4, columns: 4, run: 4 },
  '5x5': { rows: 5, columns: 5, run: 4 },
  '10x10': { rows: 10, columns: 10, run: 5 },
  '15x15': { rows: 15, columns: 15, run: 5 },
};

/**
 * A custom board gets a line of its own, so that Custom can be chosen again.
 * @param {Board} board
 */
export function drawBoards(board) {
  const size = `${board.rows}x${board.columns}`;
  const chosen = PRESETS[size]?.run === board.run ? size : 'own';
  const options = Object.entries({ ...PRESETS, [chosen]: board }).map(([value, each]) => [
    value,
    `${sizeName(each)}, ${goalName(each)}`,
  ]);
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
    if (refusal) {
      const sentence = `${say(refusal).replace(/^./, (first) => first.toUpperCase())}.`;
      return fill(byId('custom-error'), sentence);
    }
    dialog.close();
    onChosen({ rows, columns, run });
  };
  dialog.showModal();
}
