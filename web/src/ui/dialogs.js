// What all dialogs and forms share, and the dialog that asks before something is cleared.
import { byId, create, dialogById, fill, setClasses } from './dom.js';
import { say } from './words.js';

const TEXT_FIELD = 'form input:enabled:not([type=radio], [type=checkbox])';

/**
 * Enter goes on to a form's next field, and sends the form only from its last.
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} field
 */
function passEnterOn(event, field) {
  if (event.key !== 'Enter' || event.isComposing) return;
  // Safari ends a composition first, and then sends the Enter that ended it with this code.
  if (event.keyCode === 229) return event.preventDefault();
  const fields = [...(field.form?.querySelectorAll('input') ?? [])];
  const next = fields.slice(fields.indexOf(field) + 1).find((each) => each.matches(TEXT_FIELD));
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}

/** The listeners are on the window, so that they also serve the markup that arrives later. */
export function wireDialogs() {
  /** @param {Event} event */
  const targetOf = (event) => /** @type {HTMLInputElement} */ (event.target);
  addEventListener('click', (event) =>
    targetOf(event).closest('[data-closes]')?.closest('dialog')?.close(),
  );
  addEventListener('focusin', (event) => {
    if (targetOf(event).matches(TEXT_FIELD)) targetOf(event).scrollIntoView({ block: 'nearest' });
  });
  addEventListener(
    'keydown',
    (event) => targetOf(event).matches(TEXT_FIELD) && passEnterOn(event, targetOf(event)),
    true,
  );
}

/** Gives each new dialog its heading. One with a blank `data-title` fills in `ID-title` itself. */
export function addHeadings() {
  for (const dialog of document.querySelectorAll('dialog[data-title]:not([aria-labelledby])')) {
    const id = `${dialog.id}-title`;
    const title = create('h2', { id, 'data-word': dialog.getAttribute('data-title') ?? '' });
    const close = { 'data-icon': 'close', 'data-label': 'close', 'data-closes': true };
    const button = create('button', { type: 'button', class: 'icon-only', ...close });
    dialog.prepend(create('div', { class: 'heading' }, title, button));
    dialog.setAttribute('aria-labelledby', id);
  }
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/**
 * Asks before something is cleared. With `otherwise`, it asks a question whose two answers both go on.
 * @param {string} question
 * @param {string} answer
 * @param {() => void} proceed
 * @param {{ answer: string, proceed: () => void }} [otherwise]
 */
export function confirm(question, answer, proceed, otherwise) {
  const dialog = dialogById('confirm');
  /** @param {string} id @param {{ answer: string, proceed?: () => void }} choice */
  function offer(id, choice) {
    fill(byId(id), choice.answer);
    byId(id).onclick = () => {
      dialog.close();
      choice.proceed?.();
    };
  }
  fill(byId('confirm-title'), question);
  offer('confirmed', { answer, proceed });
  offer('declined', otherwise ?? { answer: say('cancel') });
  setClasses(byId('confirmed'), { danger: !otherwise });
  dialog.showModal();
}
