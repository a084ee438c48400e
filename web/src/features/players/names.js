// The original's "Choose Letter" form. It stands beside the board until the first move.

import { focusBoard } from '../../board/pointing.js';
import { O, X } from '../../engine/rules.js';
import { MARK_LETTERS } from '../../games/marks.js';
import { boardKey } from '../../model/boards.js';
import { comparable } from '../../model/labels.js';
import { GUESTS, nameOf } from '../../model/roster.js';
import { byId, fieldById, fill, setAttributes, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { begin, hasResults, occupantOf, remove, seatPerson } from './actions.js';
import { typeName } from './naming.js';

/** @import { Act, Draw, State } from '../feature.js' */

/** @param {Act} act @returns {Draw} */
export function mountNames(act) {
  /** @type {State} */
  let latest;
  const fields = [X, O].map((mark) => fieldById(`name${mark}`));
  /** @type {Set<HTMLInputElement>} The others follow the state, which another tab may change. */
  const edited = new Set();

  function namesClash() {
    const [x, o] = fields.map(({ value }) => comparable(value.trim()));
    return x !== '' && x === o;
  }

  /** A name that has yet to play is simply corrected. @param {number} seat */
  function store(seat) {
    const name = fields[seat].value.trim();
    edited.delete(fields[seat]);
    const id = occupantOf(latest, seat);
    const isListed = latest.recent.some(({ round }) => round.people?.includes(id));
    if (nameOf(latest.roster, id) && !hasResults(latest, id) && !isListed) act(remove, id);
    if (name) typeName(latest, act, seat, name);
    else if (nameOf(latest.roster, occupantOf(latest, seat))) act(seatPerson, seat, GUESTS[seat]);
  }

  /** Returns whether the names were stored. */
  function storeAll() {
    const isRefused = namesClash();
    fill(byId('names-error'), isRefused ? say('sameNames') : '');
    if (!isRefused) for (const field of [...edited]) store(fields.indexOf(field));
    return !isRefused;
  }

  for (const field of fields) {
    field.oninput = () => {
      edited.add(field);
      fill(byId('names-error'));
    };
    // A first move may follow at once, with no press on Begin.
    field.onchange = storeAll;
  }
  byId('names').onsubmit = (event) => {
    event.preventDefault();
    if (!storeAll()) return fields[1].focus();
    act(begin);
    focusBoard();
  };

  return (state, { round, score }) => {
    latest = state;
    // As in the original, only two players on 3x3 are asked for their names before they begin.
    const isOriginal =
      score && !state.outside && round.opponent === 'friend' && boardKey(round) === '3x3/3';
    // A refused name keeps the form in view, so that it is not lost unnoticed.
    show({ welcome: isOriginal && (!state.match.begun || edited.size > 0) });
    for (const [seat, field] of fields.entries()) {
      const label = say('nameOf', { mark: MARK_LETTERS[seat + 1] });
      setAttributes(field, { 'aria-label': label, placeholder: label });
      if (!edited.has(field)) field.value = state.match.round.names[seat];
    }
  };
}
