// The questions that need a dialog.

import { byId, dialogById, fieldById, fill } from './dom.js';
import { say } from './words.js';

/**
 * @import { Actions } from '../shell/actions.js'
 * @import { Board } from '../engine/engine.js'
 */

/**
 * Enter goes on to a form's next field, and sends the form only from its last.
 * @param {HTMLFormElement} form
 */
function wireFields(form) {
  const fields = [...form.querySelectorAll('input')];
  for (const [index, field] of fields.entries()) {
    field.addEventListener('focus', () => field.scrollIntoView({ block: 'nearest' }));
    field.addEventListener('keydown', (event) => {
      const next = fields.slice(index + 1).find(({ disabled }) => !disabled);
      if (event.key !== 'Enter' || event.isComposing || !next) return;
      event.preventDefault();
      next.focus();
      next.select();
    });
  }
}

export function wireDialogs() {
  for (const form of document.forms) wireFields(form);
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
    actions.setUp({ rows, columns, run });
  };
  dialog.showModal();
}
