import { reviewAddress } from '../../game/addresses.js';
import { withResumed } from '../../game/changes.js';
import { isSameGame } from '../../game/recent.js';

/**
 * @import { RecentGame } from '../../game/recent.js'
 * @import { Change, Now } from '../feature.js'
 */

/** @param {Now} now @param {RecentGame} chosen @returns {Change | undefined} */
export function resume(now, chosen) {
  const game = now.recent.find((each) => isSameGame(each, chosen));
  const isCounted = game?.kind === 'match' && now.engine.replay(game.round).result > 0;
  return game && !isCounted ? withResumed(now, game) : undefined;
}

/** @param {Now} now @param {RecentGame} game @returns {Change} */
export const review = ({ engine }, game) => ({ go: reviewAddress(engine, game) });

/** @returns {Change} */
export const clear = () => ({ recent: [] });
