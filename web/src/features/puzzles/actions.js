// Choosing a puzzle, and having it solved.
import { withMode } from '../../game/changes.js';
import { stepTo } from '../../game/round.js';
import { withHelp } from './progress.js';
import { dailyOf, ladderOf, nextRung, puzzleAt, withLine, withPuzzle } from './puzzle.js';

/**
 * @import { Engine } from '../../engine/engine.js'
 * @import { KnownPuzzle } from './puzzle.js'
 * @import { Change } from '../../shell/actions.js'
 */

/** @param {Engine} engine @param {Change} change */
export const puzzleActions = (engine, change) => ({
  /** @param {KnownPuzzle} puzzle */
  openPuzzle: (puzzle) => change((scene) => withPuzzle(engine, scene, puzzle)),
  openToday: () => change((scene) => withPuzzle(engine, scene, dailyOf(engine, scene.today.day))),
  openLadder: () =>
    change((scene) => !scene.puzzle?.rung && withPuzzle(engine, scene, nextRung(engine, scene))),
  /** The position in which the review's mistake let a win slip. */
  openMissedWin: () =>
    change((scene) => {
      const before = scene.mistake && stepTo(scene.round, scene.mistake.step);
      return before && withPuzzle(engine, scene, puzzleAt(engine, scene, before), true);
    }),
  showSolution: () =>
    change((scene) => {
      const { mode, ending } = scene;
      if (mode.kind !== 'puzzle') return;
      const progress = withHelp(scene.progress, mode.puzzle);
      const showing = { ...mode, isShowing: true };
      return ending ? withLine(scene, showing, []) : { ...withMode(showing), progress };
    }),
  ladder: () => ladderOf(engine),
});
