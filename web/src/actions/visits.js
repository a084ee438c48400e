// Recent games, and games by link.
import { invite } from '../model/by-link.js';
import { withMode, withResumed } from '../model/changes.js';
import { MATCH_MODE } from '../model/mode.js';
import { isSameGame } from '../model/recent.js';
import { otherMark } from '../model/round.js';
import { newSeed } from './seed.js';

/**
 * @import { Engine } from '../engine/engine.js'
 * @import { LinkMode } from '../model/mode.js'
 * @import { RecentGame } from '../model/recent.js'
 * @import { Change } from '../actions.js'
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
