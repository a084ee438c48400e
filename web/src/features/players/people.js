// "Who is playing?": the list of the people who play here, and the form that adds or edits one.

import { X } from '../../engine/rules.js';
import { MARK_LETTERS } from '../../games/marks.js';
import { rosterWithRound } from '../../model/changes.js';
import { shorten } from '../../model/labels.js';
import { GUESTS, nameOf, personCalled } from '../../model/roster.js';
import { isComputer, LEVELS } from '../../model/round.js';
import { closeDialogs, confirm } from '../../ui/dialogs.js';
import { button, byId, create, dialogById, fieldById, fill, show } from '../../ui/dom.js';
import { rowButton } from '../../ui/rows.js';
import { language, say, verbatim } from '../../ui/words.js';
import { join, mayJoin, occupantOf, remove, rename, seatPerson } from './actions.js';
import { recordLine, typeName } from './naming.js';

/** @import { Act, Draw, Scene, State } from '../feature.js' */

/**
 * Everyone with a name, the seat's guest, and any other guest who is seated or has results.
 * @param {State} state
 * @param {number} seat
 */
export function peopleIn(state, seat) {
  const { people, pairings } = rosterWithRound(state);
  const ids = [
    GUESTS[seat],
    ...state.match.round.people,
    ...pairings.flatMap(({ between }) => between),
  ];
  const guests = [...new Set([...GUESTS, ...ids])].filter(
    (id) => !nameOf(state.roster, id) && !LEVELS.some((level) => level === id),
  );
  // Someone may have taken a guest's label for a name.
  const labels = [...guests, ...people]
    .map((_, index) => say('guest', { n: index + 1 }))
    .filter((label) => !personCalled(state.roster, label));
  return [
    ...guests
      .map((id, index) => ({ id, name: labels[index] }))
      .filter(({ id }) => ids.includes(id)),
    ...[...people].sort((one, other) => one.name.localeCompare(other.name, language)),
  ];
}

/** @param {Act} act @returns {{ draw: Draw, askWhoPlays: (mark?: number) => void }} */
export function mountPeople(act) {
  const [list, form] = [dialogById('people'), dialogById('person')];
  /** @type {State} */
  let latest;
  /** @type {Scene} */
  let scene;
  let seat = 0;

  /**
   * @param {{ title: string, name?: string, onRemove?: () => void }} person
   * @param {(name: string) => string | void} take  It returns the reason, if it refuses the name.
   */
  function askForName({ title, name = '', onRemove }, take) {
    fill(byId('person-title'), title);
    fill(byId('person-error'));
    show({ 'remove-person': onRemove });
    byId('remove-person').onclick = onRemove ?? null;
    byId('person-form').onsubmit = (event) => {
      event.preventDefault();
      const typed = fieldById('person-name').value.trim();
      fill(byId('person-error'), (typed ? take(typed) : say('nameNeeded')) ?? '');
    };
    fieldById('person-name').value = name;
    form.showModal();
    fieldById('person-name').focus();
    fieldById('person-name').select();
  }

  /** @param {{ id: string, name: string }} person */
  function edit({ id, name }) {
    const title = shorten(name);
    function onRemove() {
      form.close();
      confirm(say('removePersonQuestion', { name: title }), say('remove'), () => act(remove, id));
    }
    askForName({ title, name: nameOf(latest.roster, id), onRemove }, (typed) => {
      const other = personCalled(latest.roster, typed) ?? { id, name };
      const values = { name: title, other: shorten(other.name) };
      if (other.id !== id && !mayJoin(latest, id, other.id)) return say('cannotJoin', values);
      form.close();
      if (other.id === id) act(rename, id, typed);
      else confirm(say('joinQuestion', values), say('join'), () => act(join, id, other.id));
    });
  }

  /** @param {{ id: string, name: string }} person @param {number} index */
  function rowOf(person, index) {
    const { id, name } = person;
    function choose() {
      list.close();
      act(seatPerson, seat, id);
    }
    const row = { title: verbatim(shorten(name)), notes: [[recordLine(latest, id)]] };
    const attributes = { id: `person${index}`, 'aria-current': id === occupantOf(latest, seat) };
    return create(
      'li',
      {},
      rowButton(row, choose, attributes),
      button(
        () => edit(person),
        { id: `edit${index}`, class: 'link', 'aria-describedby': attributes.id },
        say('edit'),
      ),
    );
  }

  function drawList() {
    const { round } = latest.match;
    if (isComputer(round, seat + 1)) seat = 1 - seat;
    fill(byId('people-title'), say('whoPlays', { mark: MARK_LETTERS[seat + 1] }));
    fieldById(`seat${seat}`).checked = true;
    show({ seats: round.opponent === 'friend' });
    byId('people-rows').replaceChildren(...peopleIn(latest, seat).map(rowOf));
  }

  /** @param {number} [mark] */
  function askWhoPlays(mark = X) {
    const { round, rename: renameHere } = scene;
    if (renameHere)
      return askForName({ title: say('addName'), name: round.names[round.side - 1] }, (name) => {
        form.close();
        const names = round.names.map((each, index) => (index + 1 === round.side ? name : each));
        act((state) => state.scene().rename?.(names));
      });
    seat = mark - 1;
    drawList();
    list.showModal();
  }

  for (const id of ['add-name', 'rename']) byId(id).onclick = () => askWhoPlays();
  byId('seats').onchange = () => {
    seat = Number(fieldById('seat1').checked);
    drawList();
  };
  byId('someone-new').onclick = () =>
    askForName({ title: say('someoneNew') }, (name) => {
      closeDialogs();
      typeName(latest, act, seat, name);
    });

  return {
    askWhoPlays,
    draw(state, shown) {
      const hasChanged = state.roster !== latest?.roster || state.match !== latest.match;
      [latest, scene] = [state, shown];
      show({ 'add-name': shown.asksName });
      if (list.open && hasChanged) drawList();
    },
  };
}
