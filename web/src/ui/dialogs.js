// What all dialogs and forms share, and the dialog that asks before something is cleared.
import { byId, dialogById, fill } from './dom.js';

/**
 * Enter goes on to a form's next field, and sends the form only from its last.
 * @param {HTMLFormElement} form
 */
function wireFields(form) {
  const fields = [...form.querySelectorAll('input')].filter(({ type }) => type !== 'radio');
  for (const [index, field] of fields.entries()) {
    field.addEventListener('focus', () => field.scrollIntoView({ block: 'nearest' }));
    field.addEventListener('keydown', (event) => {
      const next = fields.slice(index + 1).find(({ disabled }) => !disabled);
      if (event.key !== 'Enter' || event.isComposing) return;
      // Safari ends a composition first, and then sends the Enter that ended it with this code.
      if (event.keyCode === 229) return event.preventDefault();
      if (!next) return;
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

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/** @param {string} question @param {string} answer @param {() => void} proceed */
export function confirm(question, answer, proceed) {
  fill(byId('confirm-title'), question);
  fill(byId('confirmed'), answer);
  byId('confirmed').onclick = proceed;
  dialogById('confirm').showModal();
}
