import { withResumed } from '../../model/changes.js';
import { isFinished, isSameGame } from '../../model/recent.js';

/**
 * @import { RecentGame } from '../../model/recent.js'
 * @import { Change, State } from '../feature.js'
 */

/**
 * Another tab may have finished it since the list was drawn. A finished round stays as it ended.
 * @param {State} state
 * @param {RecentGame} chosen
 * @returns {Change | undefined}
 */
export function resume(state, chosen) {
  const game = state.recent.find((each) => isSameGame(each, chosen)) ?? chosen;
  const isOnBoard = game.round.seed === state.match.round.seed;
  const isCounted =
    game.kind === 'match' && !isOnBoard && state.rules.replay(game.round).result > 0;
  return isCounted ? undefined : withResumed(state, game);
}

/** @param {State} state @param {RecentGame} removed @returns {Change} */
export const remove = ({ recent }, removed) => ({
  recent: recent.filter((game) => !isSameGame(game, removed)),
});

/** Unfinished rounds stay. @param {State} state @returns {Change} */
export const clear = ({ rules, recent }) => ({
  recent: recent.filter((game) => !isFinished(rules, game)),
  viewed: [],
});
