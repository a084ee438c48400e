// Choosing a game by its picture, and reading its rules.

import { diagram } from '../../board/diagrams.js';
import { five } from '../../games/five.js';
import { GAMES, kindOf } from '../../games/index.js';
import { boardAt, boardKey } from '../../model/boards.js';
import { setUp } from '../../model/changes.js';
import { boardName, goalName } from '../../model/labels.js';
import { closeDialogs } from '../../ui/dialogs.js';
import { byId, create, dialogById, fill, show, whenChanged } from '../../ui/dom.js';
import { language, say } from '../../ui/words.js';
import { chooseFive, fiveSizes, fiveSwitches, isFive } from './five.js';
import { askForSize } from './sizes.js';

/**
 * @import { DiagramName } from '../../board/diagrams.js'
 * @import { Board } from '../../engine/rules.js'
 * @import { Diagram, GameKind } from '../../games/game.js'
 * @import { Act, Feature, State, Scene } from '../feature.js'
 * @import { Five } from './five.js'
 * @typedef {Pick<GameKind, 'name' | 'note'> & { diagram: DiagramName | Diagram }} Card
 */

/** @type {Card} */
const OTHER_SIZES = { name: 'otherSizes', note: 'otherSizesNote', diagram: 'otherSizes' };

/** @param {Board} board @returns {Card} */
function cardFor(board) {
  if (isFive(board)) return five;
  return kindOf(board).hasSizes && boardKey(board) !== '3x3/3' ? OTHER_SIZES : kindOf(board);
}

/** @param {Board} board */
const drawButton = (board) =>
  fill(
    byId('game'),
    create('span', { class: 'unseen' }, `${say('game')}: `),
    diagram(cardFor(board).diagram),
    create(
      'span',
      { id: 'game-name', class: kindOf(board).hasSizes ? '' : 'long' },
      boardName(board),
      kindOf(board).hasSizes ? create('span', { class: 'when-wide' }, `, ${goalName(board)}`) : '',
    ),
  );

/**
 * @param {State} state
 * @param {Card} card
 * @param {() => void} press
 * @param {HTMLElement[]} choices
 */
function cardOf(state, card, press, choices) {
  const button = create(
    'button',
    { type: 'button', value: card.name, 'aria-current': card === cardFor(state.match.round) },
    diagram(card.diagram),
    create('strong', {}, say(card.name)),
    create('span', { class: 'small' }, ` ${say(card.note)}`),
  );
  button.onclick = press;
  return create('div', { id: `${card.name}-card` }, button, ...choices);
}

/** @param {State} state @param {Act} act */
function drawCards(state, act) {
  /** @param {string} key */
  function choose(key) {
    closeDialogs();
    act((later) => setUp(later, boardAt(later.rules, key)));
  }
  /** @param {Partial<Five>} [choice] */
  function playFive(choice) {
    closeDialogs();
    act(chooseFive, choice);
  }
  function askForOwn() {
    closeDialogs();
    askForSize(state, act, choose);
  }
  // A switch leaves the cards open, so that the other can be set too.
  const choices = create(
    'div',
    { id: 'five-choices' },
    ...fiveSizes(state, playFive),
    ...fiveSwitches(state, (choice) => act(chooseFive, choice)),
  );
  byId('game-cards').replaceChildren(
    ...GAMES.filter(({ family }) => !family).map((game) =>
      game === five
        ? cardOf(state, game, () => playFive(), [choices])
        : cardOf(state, game, () => choose(game.board), []),
    ),
    cardOf(state, OTHER_SIZES, askForOwn, []),
  );
}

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

/** @type {Feature} */
export const gamePicker = {
  mount(act) {
    const picker = dialogById('game-picker');
    /** @type {[State, Scene]} */
    let latest;
    byId('game').onclick = () => {
      drawCards(latest[0], act);
      picker.showModal();
      byId(`${cardFor(latest[0].match.round).name}-card`)
        .querySelector('button')
        ?.focus();
    };
    byId('open-rules').onclick = () => showRules(kindOf(latest[1].round));
    const redrawButton = whenChanged((board) => [boardKey(board), language], drawButton);
    return (state, scene) => {
      if (picker.open && state.match.round.seed !== latest[0].match.round.seed)
        drawCards(state, act);
      latest = [state, scene];
      redrawButton(state.match.round);
      show({
        'open-rules':
          kindOf(scene.round).rules && !scene.next && (!scene.layout || state.isEmbedded),
      });
    };
  },
};
