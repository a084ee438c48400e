import { withResumed } from '../../model/changes.js';
import { isSameGame } from '../../model/recent.js';

/**
 * @import { RecentGame } from '../../model/recent.js'
 * @import { Change, Now } from '../feature.js'
 */

/**
 * Another tab may have finished it since the list was drawn. A finished round stays as it ended.
 * @param {Now} now
 * @param {RecentGame} chosen
 * @returns {Change | undefined}
 */
export function resume(now, chosen) {
  const game = now.recent.find((each) => isSameGame(each, chosen)) ?? chosen;
  const isOnBoard = game.round.seed === now.match.round.seed;
  const isCounted = game.kind === 'match' && !isOnBoard && now.engine.replay(game.round).result > 0;
  return isCounted ? undefined : withResumed(now, game);
}

/** @returns {Change} */
export const clear = () => ({ recent: [] });
