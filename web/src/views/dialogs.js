// The questions that need a dialog.
import { say } from '../languages/words.js';
import { byId, dialogById, fieldById, fill, show } from './dom.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Board } from '../engine/engine.js'
 */

export function wireDialogs() {
  for (const button of document.querySelectorAll('[data-closes]'))
    button.addEventListener('click', () => button.closest('dialog')?.close());
}

/** @param {string} question @param {string} answer @param {() => void} proceed */
export function confirm(question, answer, proceed) {
  fill(byId('confirm-title'), question);
  fill(byId('confirmed'), answer);
  byId('confirmed').onclick = proceed;
  dialogById('confirm').showModal();
}

/** @param {Board} current @param {Actions} actions */
export function askForBoard(current, actions) {
  const dialog = dialogById('custom');
  const keys = /** @type {const} */ (['rows', 'columns', 'run']);
  for (const key of keys) fieldById(key).value = `${current[key]}`;
  fill(byId('custom-error'));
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
