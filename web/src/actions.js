// What a player can ask for, each as a change to the app's state. An action reads the scene that
// it is handed, never one that it saw earlier: another tab may have played on.

import { lessonActions } from './actions/lesson.js';
import { matchActions } from './actions/match.js';
import { puzzleActions } from './actions/puzzles.js';
import { reviewActions } from './actions/review.js';
import { roundActions } from './actions/round.js';
import { linkActions, recentActions } from './actions/visits.js';
import { X } from './engine/engine.js';
import { say } from './languages/words.js';
import { withMode } from './model/changes.js';
import { gameInPlay, withLesson } from './model/lesson.js';
import { MATCH_MODE } from './model/mode.js';
import { dailyOf, withPuzzle } from './model/puzzle.js';

/**
 * @import { Board, Engine, Game } from './engine/engine.js'
 * @import { Preferences } from './keeping/preferences.js'
 * @import { Word } from './languages/words.js'
 * @import { Place } from './model/mode.js'
 * @import { Scene, State } from './model/scene.js'
 * @typedef {ReturnType<typeof createActions>} Actions
 * @typedef {(transition: (scene: Scene) => Partial<State> | undefined | false) => void} Change
 */

/** @param {Engine} engine @param {Change} change */
export const createActions = (engine, change) => ({
  ...roundActions(engine, change),
  ...matchActions(change),
  ...reviewActions(engine, change),
  ...puzzleActions(engine, change),
  ...lessonActions(engine, change),
  ...recentActions(engine, change),
  ...linkActions(change),

  /** @param {Word} word */
  tell: (word) => change(() => ({ notice: () => say(word) })),
  dismiss: () =>
    change(({ notice }) =>
      notice ? { notice: undefined } : { wants: undefined, miss: undefined },
    ),
  /** @param {Place} place */
  goTo: (place) =>
    change((scene) => {
      const { mode, puzzle, today } = scene;
      if (place === 'play' && mode.kind === 'trial') return withMode(MATCH_MODE);
      if (place === 'play') return 'from' in mode && withMode(mode.from);
      if (place === scene.place) return;
      if (place === 'learn') return withLesson(mode, gameInPlay(scene));
      const isCurrent = puzzle && (puzzle.day ?? today.day) === today.day;
      return withPuzzle(engine, scene, isCurrent ? puzzle : dailyOf(engine, today.day));
    }),
  /** @param {Partial<Preferences>} choice */
  prefer: (choice) => change(({ preferences }) => ({ preferences: { ...preferences, ...choice } })),

  // Questions, which change nothing.
  /** @param {Board} board */
  refusalOf: (board) => engine.replay({ ...board, first: X, moves: [] }).refusal,
  /** @param {Game} game */
  positionOf: (game) => engine.read(game),
  /** @param {Game} game */
  recordOf: (game) => engine.writeRecord(game),
});
