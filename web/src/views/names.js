// The "Choose Letter" form, which takes turns with the stats in the right column.
import { O, X } from '../engine/engine.js';
import { say } from '../languages/words.js';
import { visitOf } from '../model/mode.js';
import { isComputer } from '../model/round.js';
import { byId, fieldById, fill, MARK_LETTERS, playerName, setAttributes, show } from './dom.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Scene } from '../model/scene.js'
 */

/** @param {Actions} actions */
export function createNames(actions) {
  const fields = [X, O].map((mark) => fieldById(`name${mark}`));
  /** @type {Scene} */
  let scene;
  let isRenaming = false;
  /**
   * The field that holds a name already in use. It keeps the form open.
   * @type {HTMLInputElement | undefined}
   */
  let clashing;

  /**
   * Stores the typed names unless they clash.
   * @param {HTMLInputElement} edited
   */
  function accept(edited) {
    const { round } = scene.match;
    const names = fields.map((field, index) =>
      field.disabled ? round.names[index] : field.value.trim(),
    );
    const [x, o] = [X, O].map((mark) =>
      playerName({ ...round, names }, mark)
        .normalize()
        .toLowerCase(),
    );
    clashing = x === o ? edited : undefined;
    actions.rename(clashing ? round.names : names);
  }

  for (const field of fields) field.onchange = () => accept(field);
  byId('names').onsubmit = (event) => {
    event.preventDefault();
    accept(clashing ?? fields[fields[1].disabled ? 0 : 1]);
    if (clashing) return clashing.focus();
    isRenaming = false;
    actions.set({ begun: true });
  };
  byId('rename').onclick = () => {
    isRenaming = true;
    draw(scene);
    fields.find((field) => !field.disabled)?.focus();
  };

  /** @param {Scene} next */
  function draw(next) {
    const { round, begun } = next.match;
    const isVisit = Boolean(visitOf(next.mode));
    if (round.opponent !== scene?.match.round.opponent || round.side !== scene.match.round.side)
      clashing = undefined;
    scene = next;
    const isOpen = !begun || isRenaming || Boolean(clashing);
    show({ names: isOpen && !isVisit, stats: !isOpen && !isVisit });
    fields.forEach((field, index) => {
      const label = say('nameOf', { mark: MARK_LETTERS[index + 1] });
      setAttributes(field, {
        'aria-label': label,
        placeholder: label,
        'aria-invalid': field === clashing,
      });
      field.disabled = isComputer(round, index + 1);
      if (field.disabled) field.value = say(round.opponent);
      else if (field !== document.activeElement && !clashing) field.value = round.names[index];
    });
    fill(byId('names-error'), clashing ? say('sameNames') : '');
    fill(byId('begin'), say(isRenaming ? 'done' : 'begin'));
  }
  return draw;
}
