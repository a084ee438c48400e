// What is chosen for each game: its size, its rule and its opening. A game keeps that while another is played.

import { X } from '../../engine/rules.js';
import { cardOf, GAMES, kindOf } from '../../games/index.js';
import { boardAt } from '../../model/boards.js';
import { setUp } from '../../model/changes.js';

/**
 * @import { Board, Rules } from '../../engine/rules.js'
 * @import { GameKind } from '../../games/game.js'
 * @import { Change, State } from '../feature.js'
 */

/**
 * @typedef {object} Choice
 * @property {GameKind} rule  The game itself, or one of its family.
 * @property {string} size  Such as "6x7/4". It is blank for a game with one board.
 * @property {boolean} isFair  Whether a round starts from a fair opening, where the board has any.
 */

const PHONE = '(max-width: 37rem), (max-height: 31rem)';
const MOST_OWN_BOARDS = 4;

/** @param {Pick<Board, 'rows' | 'columns' | 'run'>} board */
export const sizeOf = ({ rows, columns, run }) => `${rows}x${columns}/${run}`;

/** @param {GameKind} card */
export const rulesOf = (card) => GAMES.filter((game) => (game.family ?? game) === card);

/** @param {Rules} rules @param {Choice} choice @returns {Board} */
export function boardOf(rules, { rule, size }) {
  const usual = boardAt(rules, rule.board);
  return rule.hasSizes ? { ...boardAt(rules, size), variant: usual.variant } : usual;
}

/** @param {Rules} rules @param {Board} board */
export const faultOf = (rules, board) => rules.replay({ ...board, first: X, moves: [] }).refusal;

/** @param {Rules} rules @param {Board} board */
export const hasOpenings = (rules, board) =>
  rules.fairOpening({ ...board, first: X, moves: [] }, 0).length > 0;

/** The game that the strip shows. @param {State} state @returns {Board & { isFair?: boolean }} */
export const gameIn = ({ match: { round }, scene }) =>
  scene().setup?.chosen ?? { ...round, isFair: Boolean(round.opening) };

/**
 * A game as it is being played, or else as it was last chosen. A phone starts on its smallest board.
 * @param {State} state
 * @param {GameKind} card
 * @returns {Choice}
 */
export function choiceIn(state, card) {
  const [{ rules, preferences }, round] = [state, gameIn(state)];
  if (cardOf(round) === card)
    return { rule: kindOf(round), size: sizeOf(round), isFair: Boolean(round.isFair) };
  const words = `${Reflect.get(preferences, card.name)}`.split(' ');
  const usual =
    (matchMedia(PHONE).matches && card.sizes?.[0]) || sizeOf(boardAt(rules, card.board));
  const rule = rulesOf(card).findLast(({ name }) => words.includes(name)) ?? card;
  const size = words.find((word) => !faultOf(rules, boardAt(rules, word)) && word) ?? usual;
  return { rule, size, isFair: words.includes('fair') };
}

/** Only a game with sizes has a preference. @param {GameKind} card @param {Choice} choice */
const remembered = (card, { rule, size, isFair }) =>
  card.sizes && { [card.name]: `${size} ${rule.name} ${isFair ? 'fair' : ''}`.trim() };

/**
 * Starts a round of it, unless that is what is being played.
 * @param {State} state
 * @param {Choice} choice
 * @returns {Change}
 */
export function choose(state, choice) {
  const board = boardOf(state.rules, choice);
  const [left, card] = [cardOf(gameIn(state)), cardOf(board)];
  const chosen = { ...board, isFair: choice.isFair && hasOpenings(state.rules, board) };
  const change = state.scene().setup?.take(chosen) ?? setUp(state, chosen);
  const isOwn = kindOf(board).hasSizes && !card.sizes?.includes(choice.size);
  const own = new Set([isOwn && choice.size, ...state.preferences.boards.split(' ')]);
  const preferences = {
    ...(change.preferences ?? state.preferences),
    ...remembered(left, choiceIn(state, left)),
    ...remembered(card, { ...choice, rule: kindOf(board) }),
    boards: [...own].filter(Boolean).slice(0, MOST_OWN_BOARDS).join(' '),
  };
  return { ...change, preferences };
}
