// The "Choose Letter" form. It stands beside the board until the first move, where there is room,
// and moves into a dialog for Change Names.

import { focusBoard } from '../../board/pointing.js';
import { O, X } from '../../engine/rules.js';
import { boardKey } from '../../model/boards.js';
import { haveSameName, playerName } from '../../model/labels.js';
import { isComputer } from '../../model/round.js';
import { byId, dialogById, fill, setClasses, show } from '../../ui/dom.js';
import { plainText, say } from '../../ui/words.js';
import { begin, changePlayers } from './actions.js';
import { choicesFor, peopleIn } from './choosing.js';
import { createNameField } from './name-field.js';

/** @import { Act, Draw, State, Scene } from '../feature.js' */

/** @param {Act} act @returns {{ draw: Draw, askForName: (mark?: number) => void }} */
export function mountNames(act) {
  const form = byId('names');
  const dialog = dialogById('names-dialog');
  /** @type {State} */
  let state;
  /** @type {Scene} */
  let scene;
  let lastEdited = 0;
  let wasRefused = false;

  const fields = [X, O].map((mark, index) =>
    createNameField(mark, (isSettled) => {
      lastEdited = index;
      // Beside the board there is no Cancel, and a first move may follow at once.
      if (isSettled && !dialog.open) store();
      else draw();
    }),
  );
  const typedNames = () =>
    fields.map(({ entry }, index) => entry?.name ?? scene.round.names[index]);

  function namesClash() {
    const [x, o] = fields.map(
      ({ entry }, index) => entry?.person ?? (entry ? index : scene.round.people?.[index]),
    );
    const isEdited = fields.some(({ entry }) => entry);
    return isEdited && ((x && x === o) || haveSameName({ ...scene.round, names: typedNames() }));
  }

  function forgetEdits() {
    for (const field of fields) field.entry = undefined;
    draw();
  }

  /** Returns whether the names were stored. */
  function store() {
    wasRefused = namesClash();
    if (wasRefused) {
      draw();
      return false;
    }
    const [entries, names] = [fields.map(({ entry }) => entry), typedNames()];
    const isMatch = !scene.rename;
    for (const field of fields) field.entry = undefined;
    act((fresh) => (isMatch ? changePlayers(fresh, entries) : fresh.scene().rename?.(names)));
    return true;
  }

  form.addEventListener('keydown', ({ key }) => key === 'Escape' && forgetEdits());
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!store()) return fields[lastEdited].input.focus();
    dialog.close();
    if (!scene.rename) act(begin);
    focusBoard();
  };

  /** @param {number} [mark]  Whose field to begin with. */
  function askForName(mark = X) {
    dialog.append(form);
    dialog.showModal();
    draw();
    const { input } =
      [fields[mark - 1], ...fields].find((field) => !field.input.disabled) ?? fields[0];
    input.focus();
    input.select();
  }
  for (const id of ['add-name', 'rename']) byId(id).onclick = () => askForName();
  dialog.onclose = () => {
    if (dialog.open) return; // again, before this event came
    byId('welcome').append(form);
    forgetEdits();
  };

  function drawFields() {
    const { round, rename, score } = scene;
    const isMatch = score && !rename;
    const choices = isMatch
      ? choicesFor(
          state,
          fields.map(({ entry }) => entry),
        )
      : [];
    const offers = isMatch ? peopleIn(state).filter(({ id }) => !round.people?.includes(id)) : [];
    for (const [index, field] of fields.entries()) {
      const mark = index + 1;
      const isFixed = rename ? mark !== round.side : isComputer(round, mark);
      const name = isFixed ? plainText(playerName(round, mark)) : round.names[index];
      const isAtFault = wasRefused && index === lastEdited;
      field.draw({ name, isFixed, isAtFault, choice: choices[index], offers });
    }
  }

  function draw() {
    const { round, score, rename, caption } = scene;
    // As in the original, only two players on 3x3 are asked for their names before they begin.
    const isOriginal = round.opponent === 'friend' && boardKey(round) === '3x3/3';
    const begun = state.match.begun || rename || !score || !isOriginal;
    wasRefused &&= namesClash();
    // A refused name keeps the form in view, so that it is not lost unnoticed.
    const isBesideBoard = !dialog.open && (!begun || wasRefused);
    show({ welcome: isBesideBoard, 'add-name': caption?.asksName });
    if (!isBesideBoard && !dialog.open) return;

    drawFields();
    fill(byId('names-error'), wasRefused ? say('sameNames') : '');
    fill(byId('names-title'), say(begun ? 'rename' : 'chooseLetter'));
    fill(byId('begin'), say(begun ? 'done' : 'begin'));
    setClasses(byId('begin'), { primary: dialog.open });
    show({ 'names-cancel': dialog.open });
  }

  return {
    askForName,
    draw(...latest) {
      [state, scene] = latest;
      draw();
    },
  };
}
