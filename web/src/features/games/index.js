// Choosing a game by its picture, and reading its rules.
import { diagram } from '../../board/diagrams.js';
import { boardAt, boardKey } from '../../game/boards.js';
import { setUp } from '../../game/changes.js';
import { boardName, goalName } from '../../game/labels.js';
import { closeDialogs } from '../../ui/dialogs.js';
import { byId, create, dialogById, fill, show, whenChanged } from '../../ui/dom.js';
import { language, say } from '../../ui/words.js';
import { askForSize, sizeButton } from './sizes.js';

/**
 * @import { Board } from '../../engine/engine.js'
 * @import { Feature, Now, Scene } from '../feature.js'
 * @typedef {typeof CARDS[number]} Card
 */

const CARDS = /** @type {const} */ (['classic', 'vanishing', 'ultimate', 'five', 'otherSizes']);
const FIVES = ['10x10/5', '15x15/5'];
const PHONE = '(max-width: 37rem), (max-height: 31rem)';

/** @param {Board} board @returns {Card} */
function cardFor(board) {
  if (FIVES.includes(boardKey(board))) return 'five';
  return board.variant ?? (boardKey(board) === '3x3/3' ? 'classic' : 'otherSizes');
}

/** @param {Card} card @param {Board} current */
function keyFor(card, current) {
  if (card === cardFor(current)) return boardKey(current);
  if (card === 'five') return FIVES[matchMedia(PHONE).matches ? 0 : 1];
  return card === 'classic' ? '3x3' : card;
}

/** @param {Board} board */
const drawButton = (board) =>
  fill(
    byId('game'),
    create('span', { class: 'unseen' }, `${say('game')}: `),
    diagram(cardFor(board)),
    create(
      'span',
      { id: 'game-name', class: board.variant ? 'long' : '' },
      boardName(board),
      board.variant ? '' : create('span', { class: 'when-wide' }, `, ${goalName(board)}`),
    ),
  );

/** @param {Now} now @param {Card} card @param {(key: string) => void} choose @param {() => void} chooseSize */
function cardOf(now, card, choose, chooseSize) {
  const { round } = now.match;
  const button = create(
    'button',
    { type: 'button', value: card, 'aria-current': card === cardFor(round) },
    diagram(card),
    create('strong', {}, say(card)),
    create('span', { class: 'small' }, ` ${say(`${card}Note`)}`),
  );
  button.onclick = card === 'otherSizes' ? chooseSize : () => choose(keyFor(card, round));
  const sizes = card === 'five' ? FIVES.map((key) => sizeButton(now, key, boardName, choose)) : [];
  return create('div', { id: `${card}-card` }, button, ...sizes);
}

/** @type {Feature} */
export const games = {
  mount(act) {
    /** @type {[Now, Scene]} */
    let latest;
    /** @param {string} key */
    function choose(key) {
      closeDialogs();
      act((now) => setUp(now, boardAt(now.engine, key)));
    }
    function chooseSize() {
      closeDialogs();
      askForSize(latest[0], act, choose);
    }
    byId('game').onclick = () => {
      const cards = CARDS.map((card) => cardOf(latest[0], card, choose, chooseSize));
      byId('game-cards').replaceChildren(...cards);
      dialogById('game-picker').showModal();
      cards[CARDS.indexOf(cardFor(latest[0].match.round))].querySelector('button')?.focus();
    };
    byId('open-rules').onclick = () => {
      const { variant = 'vanishing' } = latest[1].round;
      fill(byId('rules-title'), say(variant));
      fill(byId('rules-text'), diagram(variant), say(`${variant}Rules`));
      dialogById('rules').showModal();
    };
    const redrawButton = whenChanged((board) => [boardKey(board), language], drawButton);

    return (now, scene) => {
      latest = [now, scene];
      redrawButton(now.match.round);
      show({ 'open-rules': scene.round.variant && !scene.next && !scene.layout });
    };
  },
};
