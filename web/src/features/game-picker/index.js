// Choosing a game by its picture, and reading its rules.
import { diagram } from '../../board/diagrams.js';
import { boardAt, boardKey, isKInARow } from '../../model/boards.js';
import { setUp } from '../../model/changes.js';
import { boardName, goalName } from '../../model/labels.js';
import { closeDialogs } from '../../ui/dialogs.js';
import { byId, create, dialogById, fill, show, whenChanged } from '../../ui/dom.js';
import { language, say } from '../../ui/words.js';
import { chooseFive, fiveSizes, fiveSwitches, isFive } from './five.js';
import { askForSize } from './sizes.js';

/**
 * @import { Board } from '../../engine/engine.js'
 * @import { Act, Feature, State, Scene } from '../feature.js'
 * @import { Five } from './five.js'
 * @typedef {typeof CARDS[number]} Card
 */

const CARDS = /** @type {const} */ (['classic', 'vanishing', 'ultimate', 'five', 'otherSizes']);

/** @param {Board} board @returns {Card} */
function cardFor(board) {
  if (board.variant && board.variant !== 'exact') return board.variant;
  if (isFive(board)) return 'five';
  return boardKey(board) === '3x3/3' ? 'classic' : 'otherSizes';
}

/** @param {Board} board */
const drawButton = (board) =>
  fill(
    byId('game'),
    create('span', { class: 'unseen' }, `${say('game')}: `),
    diagram(cardFor(board)),
    create(
      'span',
      { id: 'game-name', class: isKInARow(board) ? '' : 'long' },
      boardName(board),
      isKInARow(board) ? create('span', { class: 'when-wide' }, `, ${goalName(board)}`) : '',
    ),
  );

/** @param {State} state @param {Card} card @param {() => void} press @param {HTMLElement[]} choices */
function cardOf(state, card, press, choices) {
  const button = create(
    'button',
    { type: 'button', value: card, 'aria-current': card === cardFor(state.match.round) },
    diagram(card),
    create('strong', {}, say(card)),
    create('span', { class: 'small' }, ` ${say(`${card}Note`)}`),
  );
  button.onclick = press;
  return create('div', { id: `${card}-card` }, button, ...choices);
}

/** @param {State} state @param {Act} act */
function drawCards(state, act) {
  /** @param {string} key */
  function choose(key) {
    closeDialogs();
    act((later) => setUp(later, boardAt(later.engine, key)));
  }
  /** @param {Partial<Five>} [choice] */
  function playFive(choice) {
    closeDialogs();
    act(chooseFive, choice);
  }
  const presses = {
    classic: () => choose('3x3'),
    vanishing: () => choose('vanishing'),
    ultimate: () => choose('ultimate'),
    five: () => playFive(),
    otherSizes() {
      closeDialogs();
      askForSize(state, act, choose);
    },
  };
  // A switch leaves the cards open, so that the other can be set too.
  const choices = create(
    'div',
    { id: 'five-choices' },
    ...fiveSizes(state, playFive),
    ...fiveSwitches(state, (choice) => act(chooseFive, choice)),
  );
  byId('game-cards').replaceChildren(
    ...CARDS.map((card) => cardOf(state, card, presses[card], card === 'five' ? [choices] : [])),
  );
}

/** @param {NonNullable<Board['variant']>} variant */
function showRules(variant) {
  const paragraphs = say(`${variant}Rules`).split('\n');
  fill(byId('rules-title'), say(variant));
  fill(byId('rules-text'), diagram(variant), ...paragraphs.map((text) => create('p', {}, text)));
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
      byId(`${cardFor(latest[0].match.round)}-card`)
        .querySelector('button')
        ?.focus();
    };
    byId('open-rules').onclick = () => showRules(latest[1].round.variant ?? 'vanishing');
    const redrawButton = whenChanged((board) => [boardKey(board), language], drawButton);
    return (state, scene) => {
      if (picker.open && state.match.round.seed !== latest[0].match.round.seed)
        drawCards(state, act);
      latest = [state, scene];
      redrawButton(state.match.round);
      show({
        'open-rules': scene.round.variant && !scene.next && (!scene.layout || state.isEmbedded),
      });
    };
  },
};
