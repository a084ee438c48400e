// Recent games, and games by link.

import { withMode, withResumed } from '../../game/changes.js';
import { MATCH_MODE } from '../../game/mode.js';
import { isSameGame } from '../../game/recent.js';
import { otherMark } from '../../game/round.js';
import { newSeed } from '../../game/seed.js';
import { invite } from '../by-link/series.js';

/**
 * @import { Engine } from '../../engine/engine.js'
 * @import { LinkMode } from '../../game/mode.js'
 * @import { RecentGame } from '../../game/recent.js'
 * @import { Change } from '../../shell/actions.js'
 */

/** @param {Engine} engine @param {Change} change */
export const recentActions = (engine, change) => ({
  /** @param {RecentGame} chosen */
  resume: (chosen) =>
    change((scene) => {
      const game = scene.recent.find((each) => isSameGame(each, chosen));
      const isCounted = game?.kind === 'match' && engine.replay(game.round).result > 0;
      return game && !isCounted && withResumed(scene, game);
    }),
  clearRecent: () => change(() => ({ recent: [] })),
});

/** @param {Change} change */
export const linkActions = (change) => ({
  invite: () => change(({ round, match }) => withMode(invite(round, match.round, newSeed()))),
  /** @param {LinkMode} sent */
  markSent: (sent) =>
    change(
      ({ mode }) =>
        mode.kind === 'link' && isSameGame(mode, sent) && { mode: { ...mode, isSent: true } },
    ),
  openNewest: () => change((scene) => scene.newest && withResumed(scene, scene.newest)),
  /** For two who share one browser. */
  takeOtherSide: () =>
    change(
      ({ mode, round }) =>
        mode.kind === 'link' &&
        withMode({ ...mode, round: { ...round, side: otherMark(round.side) }, isSent: true }),
    ),
  goHome: () => change(() => withMode(MATCH_MODE)),
});
