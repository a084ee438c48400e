// The three questions that need a dialog.
import { say } from '../languages/words.js';
import { byId, fieldById, fill, show } from './dom.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Board } from '../engine/engine.js'
 */

/** @param {string} id */
const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {() => void} restart */
export function confirmRestart(restart) {
  byId('confirm-restart').onclick = restart;
  dialogById('confirm').showModal();
}

/** @param {Board} current @param {Actions} actions */
export function askForBoard(current, actions) {
  const dialog = dialogById('custom');
  const keys = /** @type {const} */ (['rows', 'columns', 'run']);
  for (const key of keys) fieldById(key).value = `${current[key]}`;
  fill(byId('custom-error'));
  byId('custom-cancel').onclick = () => dialog.close();
  byId('custom-form').onsubmit = (event) => {
    event.preventDefault();
    const [rows, columns, run] = keys.map((key) => fieldById(key).valueAsNumber);
    const refusal = actions.refusalOf({ rows, columns, run });
    if (refusal)
      return fill(
        byId('custom-error'),
        `${say(refusal).replace(/^./, (first) => first.toUpperCase())}.`,
      );
    dialog.close();
    actions.setBoard({ rows, columns, run });
  };
  dialog.showModal();
}

/** @param {string} url @param {boolean} isLocal */
export function showLink(url, isLocal) {
  fieldById('link').value = url;
  show({ 'copy-note': isLocal });
  dialogById('copy').showModal();
  fieldById('link').select();
}
