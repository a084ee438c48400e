// One field of the names form: what is typed, the people on offer, and whether it is someone new.
import { MARK_LETTERS } from '../../games/marks.js';
import { shorten } from '../../model/labels.js';
import { byId, create, fieldById, fill, setAttributes, show } from '../../ui/dom.js';
import { phrase, say, verbatim } from '../../ui/words.js';

/**
 * @import { Choice, Entry } from './choosing.js'
 * @typedef {{ id: string, name: string, number: number }} Offer
 */

/** @param {Offer} offer */
function offerButton({ id, name, number }) {
  const label = name ? verbatim(shorten(name)) : [say('nameless')];
  return create('button', { type: 'button', value: id }, ...label, number ? ` (${number})` : '');
}

/**
 * @param {number} mark
 * @param {(isSettled: boolean) => void} onEdit  Settled by a pick, or by leaving.
 */
export function createNameField(mark, onEdit) {
  const input = fieldById(`name${mark}`);
  /** @type {Offer[]} */
  let offered = [];
  const field = {
    input,
    /**
     * @type {Entry | undefined} Nothing, while it is left alone: another tab may change the name.
     */
    entry: undefined,

    /**
     * @param {{ name: string, isFixed: boolean, isAtFault: boolean, choice?: Choice, offers: Offer[] }} view
     */
    draw({ name, isFixed, isAtFault, choice, offers }) {
      const label = say('nameOf', { mark: MARK_LETTERS[mark] });
      input.disabled = isFixed;
      if (isFixed) field.entry = undefined;
      if (!field.entry && input.value !== name) input.value = name;
      setAttributes(input, { 'aria-label': label, placeholder: label, 'aria-invalid': isAtFault });
      offered = isFixed ? [] : offers;
      fill(byId(`offers${mark}`), ...offered.map(offerButton));
      fill(byId(`renamed${mark}`), ...phrase('renamed', { name: verbatim(shorten(name)) }));
      fieldById(`${choice?.isSame ? 'same' : 'other'}${mark}`).checked = true;
      show({ [`offers${mark}`]: offered.length, [`who${mark}`]: choice?.isOpen });
    },
  };

  input.oninput = () => {
    field.entry = { name: input.value.trim(), isCorrection: field.entry?.isCorrection };
    onEdit(false);
  };
  input.onchange = () => onEdit(true);
  byId(`who${mark}`).onchange = () => {
    field.entry = { name: input.value.trim(), isCorrection: fieldById(`same${mark}`).checked };
    onEdit(false);
  };
  byId(`offers${mark}`).onclick = ({ target }) => {
    const id = /** @type {Element} */ (target).closest('button')?.value;
    const offer = offered.find((each) => each.id === id);
    if (!offer) return;
    field.entry = { name: offer.name, person: offer.id };
    input.value = offer.name;
    onEdit(true);
  };
  return field;
}
