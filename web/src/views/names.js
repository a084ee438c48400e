// The "Choose Letter" form. It stands beside the board until the first move, where there is room,
// and moves into a dialog for Change Names.
import { O, X } from '../engine/engine.js';
import { say } from '../languages/words.js';
import { isComputer } from '../model/round.js';
import {
  byId,
  dialogById,
  fieldById,
  fill,
  setAttributes,
  setClasses,
  show,
  whenChanged,
} from './dom.js';
import { MARK_LETTERS, playerName } from './labels.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Scene } from '../model/scene.js'
 */

/** @param {Actions} actions @param {() => void} focusBoard */
export function createNames(actions, focusBoard) {
  const form = byId('names');
  const dialog = dialogById('names-dialog');
  const fields = [X, O].map((mark) => fieldById(`name${mark}`));
  /** @type {Scene} */
  let scene;
  /** The fields that hold something typed and not yet stored, the latest last. */
  const edited = /** @type {Set<HTMLInputElement>} */ (new Set());
  let wasRefused = false;

  /** Nothing, for a name that was left alone: another tab may have changed it meanwhile. */
  const typedNames = () =>
    fields.map((field) => (edited.has(field) ? field.value.trim() : undefined));

  function namesClash() {
    const { round } = scene.match;
    const names = typedNames().map((name, index) => name ?? round.names[index]);
    const [x, o] = [X, O].map((mark) =>
      playerName({ ...round, names }, mark)
        .normalize()
        .toLowerCase(),
    );
    return edited.size > 0 && x === o;
  }

  /** Returns whether the names were stored. */
  function store() {
    wasRefused = namesClash();
    const names = typedNames();
    if (!wasRefused) {
      edited.clear();
      actions.rename(names);
    }
    draw();
    return !wasRefused;
  }

  function forgetEdits() {
    edited.clear();
    draw();
  }

  for (const field of fields) {
    field.oninput = () => {
      edited.delete(field);
      edited.add(field);
      draw();
    };
    field.onfocus = () => field.scrollIntoView({ block: 'nearest' }); // above a keyboard
    field.onchange = () => dialog.open || store();
  }
  fields[0].onkeydown = (event) => {
    if (event.key !== 'Enter' || event.isComposing || fields[1].disabled) return;
    event.preventDefault();
    fields[1].select();
    fields[1].focus();
  };
  form.addEventListener('keydown', ({ key }) => key === 'Escape' && forgetEdits());
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!store()) return [...edited].at(-1)?.focus();
    dialog.close();
    actions.set({ begun: true });
    focusBoard();
  };
  byId('rename').onclick = () => {
    dialog.append(form);
    dialog.showModal();
    draw();
    fields.find((field) => !field.disabled)?.select();
  };
  dialog.onclose = () => {
    if (dialog.open) return; // again, before this event came
    byId('welcome').append(form);
    forgetEdits();
  };

  function draw() {
    const { round, begun } = scene.match;
    fields.forEach((field, index) => {
      field.disabled = isComputer(round, index + 1);
      if (field.disabled) edited.delete(field);
      const stored = field.disabled ? say(round.opponent) : round.names[index];
      if (!edited.has(field) && field.value !== stored) field.value = stored;
    });
    wasRefused &&= namesClash();
    fields.forEach((field, index) => {
      const label = say('nameOf', { mark: MARK_LETTERS[index + 1] });
      const isAtFault = wasRefused && field === [...edited].at(-1);
      setAttributes(field, { 'aria-label': label, placeholder: label, 'aria-invalid': isAtFault });
    });
    fill(byId('names-error'), wasRefused ? say('sameNames') : '');
    fill(byId('begin'), say(begun ? 'done' : 'begin'));
    setClasses(byId('begin'), { primary: dialog.open });
    // A refused name keeps the form in view, so that it is not lost unnoticed.
    show({ welcome: !dialog.open && (!begun || wasRefused), 'names-cancel': dialog.open });
  }

  const redraw = whenChanged(
    /** @param {Scene} scene */
    ({ match: { round, begun }, preferences }) => [
      round.names,
      round.opponent,
      round.side,
      begun,
      preferences,
    ],
    draw,
  );
  /** @param {Scene} next */
  return (next) => {
    scene = next;
    redraw(scene);
  };
}
