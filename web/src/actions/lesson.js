// The lesson's own controls.
import { withMode } from '../model/changes.js';
import { gameInPlay, isLate, LATE_POSITION, nextStepOf, withLesson } from '../model/lesson.js';

/**
 * @import { Engine, Game } from '../engine/engine.js'
 * @import { LessonMode } from '../model/mode.js'
 * @import { Change } from '../actions.js'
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
