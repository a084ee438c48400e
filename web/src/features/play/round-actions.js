// What can be done with the round on the board, in any mode.

import { withMatch, withMode, withMove, withResumed, withRound } from '../../game/changes.js';
import { nextRound, rename } from '../../game/match.js';
import { otherMark, stepTo } from '../../game/round.js';
import { newSeed } from '../../game/seed.js';
import { rematch } from '../by-link/series.js';
import { withLesson, withTap } from '../lesson/walks.js';
import { withHelp } from '../puzzles/progress.js';
import { nextRung, withAttempt, withPuzzle, withStepBack } from '../puzzles/puzzle.js';

/**
 * @import { Engine } from '../../engine/engine.js'
 * @import { Round } from '../../game/round.js'
 * @import { Scene } from '../../shell/scene.js'
 * @import { Change } from '../../shell/actions.js'
 */

/** @param {Round} round */
export const withTrial = (round, isCopy = false) =>
  withMode({ kind: 'trial', round: { ...round, undone: [], seed: newSeed() }, isCopy });

/** @param {Scene} scene @param {Round | undefined} round */
const withEdit = (scene, round) =>
  round && scene.mode.kind === 'lesson' ? withLesson(scene.mode, round) : withRound(scene, round);

/** @param {Engine} engine @param {Change} change */
export const roundActions = (engine, change) => ({
  /** @param {number} cell */
  move: (cell) =>
    change((scene) => {
      const { mode, canMove, position } = scene;
      if (mode.kind === 'lesson') return withTap(engine, mode, cell);
      if (!canMove || position.marks[cell]) return;
      if (mode.kind === 'puzzle') return withAttempt(engine, scene, mode, cell);
      return withMove(engine, scene, cell);
    }),
  undo: () =>
    change((scene) => {
      const { mode, replaced, afterUndo } = scene;
      if (mode.kind === 'puzzle') return withStepBack(scene, mode);
      return replaced ? withResumed(scene, replaced) : withEdit(scene, afterUndo);
    }),
  redo: () => change((scene) => withEdit(scene, scene.afterRedo)),
  hint: () =>
    change(({ mode, canMove, wants, progress }) => {
      if (!canMove) return;
      const cleared = { notice: undefined, miss: undefined };
      if (mode.kind !== 'puzzle') return { ...cleared, wants: 'hint' };
      return {
        ...cleared,
        wants: wants ? 'cell' : 'hint',
        progress: withHelp(progress, mode.puzzle),
      };
    }),
  newGame: () =>
    change(({ mode, round, match, result }) =>
      mode.kind === 'lesson'
        ? withLesson(mode, stepTo(round, 0))
        : withMatch(nextRound(match, result, newSeed())),
    ),
  nextRound: () =>
    change((scene) => {
      const { nextStep, mode, match, round } = scene;
      const { result } = scene.position;
      if (nextStep !== 'continue') return;
      if (mode.kind === 'puzzle' && mode.review) return withMode(mode.review);
      if (mode.kind === 'puzzle')
        return withPuzzle(engine, scene, nextRung(engine, scene, mode.puzzle.rung));
      if (mode.kind === 'link') return withMode(rematch(mode, result));
      if (mode.kind === 'match') return withMatch(nextRound(match, result, newSeed()));
      return withTrial({ ...round, first: otherMark(round.first), moves: [] });
    }),
  /** @param {(string | undefined)[]} typed  Nothing, for a name that stays. */
  rename: (typed) =>
    change((scene) => {
      const names = scene.round.names.map((name, index) => typed[index] ?? name);
      if (scene.mode.kind !== 'match') return withRound(scene, { ...scene.round, names });
      return withMatch(rename(scene.match, scene.result, newSeed(), names));
    }),
});
