// The lesson's own controls.
import { withMode } from '../../game/changes.js';
import { gameInPlay, isLate, LATE_POSITION, nextStepOf, withLesson } from './walks.js';

/**
 * @import { Engine, Game } from '../../engine/engine.js'
 * @import { LessonMode } from '../../game/mode.js'
 * @import { Change } from '../../shell/actions.js'
 */

/** @param {Engine} engine @param {Change} change */
export const lessonActions = (engine, change) => ({
  /** @param {Partial<LessonMode>} changes */
  study: (changes) =>
    change(({ mode }) => mode.kind === 'lesson' && withMode({ ...mode, ...changes })),
  /** @param {Game} game */
  studyPosition: (game) => change(({ mode }) => withLesson(mode, game)),
  studyOwn: () => change((scene) => withLesson(scene.mode, gameInPlay(scene))),
  stepThrough: () =>
    change(({ mode, round, position }) => {
      if (mode.kind !== 'lesson') return;
      if (isLate(round, position)) return withMode({ ...mode, ...nextStepOf(engine, mode) });
      return withLesson(mode, LATE_POSITION, { walk: 'down' });
    }),
});
