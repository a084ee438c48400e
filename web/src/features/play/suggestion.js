// After three classic draws in a row, another game is offered, once.

import { DRAW } from '../../engine/rules.js';
import { ultimate } from '../../games/ultimate.js';
import { boardAt, boardKey } from '../../model/boards.js';
import { setUp } from '../../model/changes.js';
import { phrase, say } from '../../ui/words.js';

/**
 * @import { Round } from '../../model/round.js'
 * @import { Advice, Change, State } from '../feature.js'
 * @import { Own } from './index.js'
 */

const DRAWS_IN_A_ROW = 3;

/** @param {State} state @param {Round} round  After a move. @returns {Change<Own>} */
export function suggestionAfter({ rules, recent, preferences, outside }, round) {
  if (outside || preferences.suggestion === 'made') return {};
  const earlier = recent.filter((game) => game.kind === 'match' && game.round.seed !== round.seed);
  const last = [round, ...earlier.map((game) => game.round)].slice(0, DRAWS_IN_A_ROW);
  const isDue =
    last.length === DRAWS_IN_A_ROW &&
    last.every((each) => boardKey(each) === '3x3/3' && rules.replay(each).result === DRAW);
  return isDue ? { suggestedAt: round, preferences: { ...preferences, suggestion: 'made' } } : {};
}

/** @param {State<Own>} state @returns {Advice<Own> | undefined} */
export function suggestionIn(state) {
  if (state.suggestedAt !== state.match.round) return;
  const press = () => setUp(state, boardAt(state.rules, ultimate.board));
  return {
    text: phrase('threeDraws'),
    diagram: ultimate.diagram,
    button: { id: 'try-ultimate', label: say('tryUltimate'), press },
    dismiss: () => ({ suggestedAt: undefined }),
  };
}
