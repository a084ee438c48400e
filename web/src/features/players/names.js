// The "Choose Letter" form. It stands beside the board until the first move, where there is room,
// and moves into a dialog for Change Names.
import { focusBoard } from '../../board/pointing.js';
import { O, X } from '../../engine/engine.js';
import { haveSameName, MARK_LETTERS, playerName } from '../../game/labels.js';
import { inPlay, playerIn } from '../../game/outside.js';
import { otherMark } from '../../game/round.js';
import {
  byId,
  dialogById,
  fieldById,
  fill,
  setAttributes,
  setClasses,
  show,
} from '../../ui/dom.js';
import { plainText, say } from '../../ui/words.js';
import { begin, changeNames, swapSides } from './actions.js';

/** @import { Act, Draw, Now, Scene } from '../feature.js' */

/** @param {Act} act @returns {Draw} */
export function mountNames(act) {
  const form = byId('names');
  const dialog = dialogById('names-dialog');
  const fields = [X, O].map((mark) => fieldById(`name${mark}`));
  /** @type {Now} */
  let now;
  /** @type {Scene} */
  let scene;
  /** The fields that hold something typed and not yet stored, the latest last. */
  const edited = /** @type {Set<HTMLInputElement>} */ (new Set());
  let wasRefused = false;

  /** Nothing, for a name that was left alone: another tab may have changed it meanwhile. */
  const typedNames = () =>
    fields.map((field) => (edited.has(field) ? field.value.trim() : undefined));

  function namesClash() {
    const { round } = inPlay(now);
    const names = typedNames().map((name, index) => name ?? round.names[index]);
    return edited.size > 0 && haveSameName({ ...round, names });
  }

  /** Returns whether the names were stored. */
  function store() {
    wasRefused = namesClash();
    const names = typedNames();
    if (!wasRefused) {
      edited.clear();
      act(changeNames, names);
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
    field.onchange = () => dialog.open || store();
  }
  byId('swap').onclick = () => act(swapSides);
  form.addEventListener('keydown', ({ key }) => key === 'Escape' && forgetEdits());
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!store()) return [...edited].at(-1)?.focus();
    dialog.close();
    act(begin);
    focusBoard();
  };
  byId('add-name').onclick = () => byId('rename').click();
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
    const played = inPlay(now);
    const { round } = played;
    const player = playerIn(played);
    const begun = now.match.begun || now.outside || !scene.score;
    fields.forEach((field, index) => {
      const mark = index + 1;
      field.disabled = player > 0 && mark !== player;
      if (field.disabled) edited.delete(field);
      const stored = field.disabled ? plainText(playerName(round, mark)) : round.names[index];
      if (!edited.has(field) && field.value !== stored) field.value = stored;
    });
    wasRefused &&= namesClash();
    fields.forEach((field, index) => {
      const label = say('nameOf', { mark: MARK_LETTERS[index + 1] });
      const isAtFault = wasRefused && field === [...edited].at(-1);
      setAttributes(field, { 'aria-label': label, placeholder: label, 'aria-invalid': isAtFault });
    });
    fill(byId('names-error'), wasRefused ? say('sameNames') : '');
    fill(byId('names-title'), say(begun ? 'rename' : 'chooseLetter'));
    fill(byId('begin'), say(begun ? 'done' : 'begin'));
    fill(byId('swap'), say('playAsMark', { mark: MARK_LETTERS[otherMark(round.side)] }));
    setClasses(byId('begin'), { primary: dialog.open });
    // A refused name keeps the form in view, so that it is not lost unnoticed.
    show({
      welcome: !dialog.open && (!begun || wasRefused),
      'names-cancel': dialog.open,
      'add-name': scene.caption?.asksName,
      swap: !dialog.open && round.opponent !== 'friend',
    });
  }

  return (...latest) => {
    [now, scene] = latest;
    draw();
  };
}
