// Choosing a game by its picture. A tap on the chosen one opens its sizes, or else its rules.

import { diagram } from '../../board/diagrams.js';
import { cardOf, GAMES, kindOf } from '../../games/index.js';
import {
  button,
  byId,
  create,
  dialogById,
  fill,
  setAttributes,
  show,
  whenChanged,
} from '../../ui/dom.js';
import { rowButton } from '../../ui/rows.js';
import { language, say } from '../../ui/words.js';
import { choiceIn, choose, gameIn } from './choice.js';
import { openSheet } from './sheet.js';

/**
 * @import { GameKind } from '../../games/game.js'
 * @import { Act, Draw, Feature, State } from '../feature.js'
 */

const CARDS = GAMES.filter(({ family }) => !family);

/** @param {GameKind} game */
function showRules(game) {
  const paragraphs = say(game.rules ?? game.note).split('\n');
  fill(byId('rules-title'), say(game.name));
  fill(
    byId('rules-text'),
    diagram(game.diagram),
    ...paragraphs.map((text) => create('p', {}, text)),
  );
  dialogById('rules').showModal();
}

/** @param {Act} act @returns {Draw} */
function mount(act) {
  /** @type {State} */
  let latest;
  /** @type {GameKind} */
  let onBoard;

  /** @param {GameKind} card */
  function press(card) {
    dialogById('game-picker').close();
    if (card !== cardOf(gameIn(latest))) act((state) => choose(state, choiceIn(state, card)));
    else if (card.sizes) openSheet(latest, card, act);
    else showRules(card);
  }

  const strip = CARDS.map((card) =>
    button(() => press(card), { value: card.name, 'data-once': true }),
  );
  byId('game-strip').append(...strip);
  byId('open-rules').onclick = () => showRules(onBoard);
  byId('game').onclick = () => {
    const rows = CARDS.map((card) => {
      const isChosen = card === cardOf(gameIn(latest));
      const note = isChosen ? say(card.sizes ? 'tapForSizes' : 'tapForRules') : '';
      const row = {
        picture: diagram(card.diagram),
        title: [say(card.name)],
        notes: [[say(card.note)], [note]],
      };
      return rowButton(row, () => press(card), { value: card.name, 'aria-current': isChosen });
    });
    byId('game-cards').replaceChildren(...rows);
    dialogById('game-picker').showModal();
    rows[CARDS.indexOf(cardOf(gameIn(latest)))].focus();
  };

  /** @param {GameKind} chosen */
  function drawChoice(chosen) {
    for (const [index, card] of CARDS.entries()) {
      const isChosen = card === chosen;
      const name = create('span', { class: isChosen ? 'opens' : '' }, say(card.name));
      fill(strip[index], diagram(card.diagram), name);
      setAttributes(strip[index], {
        'aria-current': isChosen,
        'aria-haspopup': isChosen ? 'dialog' : '',
      });
    }
    fill(
      byId('game'),
      create('span', { class: 'unseen' }, `${say('game')}: `),
      diagram(chosen.diagram),
      create('span', { id: 'game-name' }, say(chosen.name)),
    );
  }
  const redrawChoice = whenChanged((card) => [card, language], drawChoice);

  return (state, { round, next, setup }) => {
    [latest, onBoard] = [state, kindOf(round)];
    redrawChoice(cardOf(setup?.chosen ?? state.match.round));
    show({ 'open-rules': onBoard.rules && !next });
  };
}

/** @type {Feature} */
export const gamePicker = { mount };
