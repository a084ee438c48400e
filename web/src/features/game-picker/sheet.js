// A game's sheet: its sizes and rules, each explained in a line. Nothing changes until Play is pressed.

import { cardOf } from '../../games/index.js';
import { boardAt } from '../../model/boards.js';
import { boardName, goalName } from '../../model/labels.js';
import { button, byId, create, dialogById, fieldById, fill, show } from '../../ui/dom.js';
import { rowContent } from '../../ui/rows.js';
import { capitalised, say } from '../../ui/words.js';
import { boardOf, choiceIn, choose, faultOf, hasOpenings, rulesOf, sizeOf } from './choice.js';

/**
 * @import { Board, Rules } from '../../engine/rules.js'
 * @import { GameKind } from '../../games/game.js'
 * @import { Act, State } from '../feature.js'
 * @import { Choice } from './choice.js'
 */

const DIMENSIONS = /** @type {const} */ (['rows', 'columns', 'run']);
const OTHER = 'other';

/** @param {string} name @param {string} value @param {boolean} isChosen */
const radio = (name, value, isChosen) =>
  create('input', { type: 'radio', name, value, checked: isChosen || '' });

/** @param {string} name */
const chosen = (name) =>
  new FormData(/** @type {HTMLFormElement} */ (byId('options-form'))).get(name);

/** @param {Board} board */
function showSize(board) {
  for (const key of DIMENSIONS) fieldById(key).value = `${board[key]}`;
}

/** @param {GameKind} card @returns {Choice} */
function choiceOnSheet(card) {
  const [rows, columns, run] = DIMENSIONS.map((key) => fieldById(key).valueAsNumber);
  const own = sizeOf({ rows, columns, run: card.run ?? run });
  return {
    rule: rulesOf(card).find(({ name }) => name === chosen('rule')) ?? card,
    size: chosen('size') === OTHER ? own : `${chosen('size')}`,
    isFair: fieldById('fair').checked,
  };
}

/** Shows what applies to the choices so far. @param {Rules} rules @param {GameKind} card */
function update(rules, card) {
  const choice = choiceOnSheet(card);
  const board = boardOf(rules, choice);
  const isAllowed = !faultOf(rules, board);
  fill(byId('size-note'), isAllowed ? say('goal', { goal: goalName(board) }) : '');
  fill(byId('options-error'));
  show({
    'board-sizes': choice.rule.hasSizes,
    'size-note': !card.run,
    'own-size': choice.rule.hasSizes && chosen('size') === OTHER,
    'run-field': !card.run,
    'game-rules': card.ownRule,
    'fair-field': isAllowed && hasOpenings(rules, board),
  });
}

/** The player's latest boards for this game. @param {State} state @param {GameKind} card */
function ownBoardButtons({ rules, preferences }, card) {
  const boards = preferences.boards.split(' ').map((key) => boardAt(rules, key));
  return boards
    .filter((board) => !faultOf(rules, board) && cardOf(board) === card)
    .map((board) => {
      const press = () => {
        showSize(board);
        update(rules, card);
      };
      return button(press, { class: 'link' }, `${boardName(board)}, ${goalName(board)}`);
    });
}

/** @param {State} state @param {GameKind} card @param {Act} act */
export function openSheet(state, card, act) {
  const { rules } = state;
  const { rule, size, isFair } = choiceIn(state, card);
  const sizes = card.sizes ?? [];
  const tabs = [...sizes, OTHER].map((key) => {
    const name = key === OTHER ? say('otherSizes') : boardName(boardAt(rules, key));
    const isChosen = key === (sizes.includes(size) ? size : OTHER);
    return create('label', {}, radio('size', key, isChosen), name);
  });
  const rows = rulesOf(card).map((game) => {
    const { name, note } = game.ownRule ?? game;
    const content = rowContent({ title: [say(name)], notes: [[say(note)]] });
    return create('label', { class: 'row' }, radio('rule', game.name, game === rule), ...content);
  });
  fill(byId('options-title'), say(card.name));
  byId('board-sizes').replaceChildren(...tabs);
  byId('game-rules').replaceChildren(...rows);
  byId('own-boards').replaceChildren(...ownBoardButtons(state, card));
  fieldById('fair').checked = isFair;
  showSize(boardAt(rules, size));
  update(rules, card);

  byId('options-form').oninput = () => update(rules, card);
  byId('options-form').onsubmit = (event) => {
    event.preventDefault();
    const choice = choiceOnSheet(card);
    const fault = faultOf(rules, boardOf(rules, choice));
    if (fault) return fill(byId('options-error'), `${capitalised(say(fault))}.`);
    dialogById('options').close();
    act(choose, choice);
  };
  dialogById('options').showModal();
}
