// What a player can ask for, each as a change to the app's state. An action reads the scene that
// it is handed, never one that it saw earlier: another tab may have played on.

import { X } from '../engine/engine.js';
import { lessonActions } from '../features/lesson/actions.js';
import { gameInPlay, withLesson } from '../features/lesson/walks.js';
import { matchActions } from '../features/play/actions.js';
import { roundActions } from '../features/play/round-actions.js';
import { puzzleActions } from '../features/puzzles/actions.js';
import { dailyOf, withPuzzle } from '../features/puzzles/puzzle.js';
import { linkActions, recentActions } from '../features/recent/actions.js';
import { reviewActions } from '../features/review/actions.js';
import { withMode } from '../game/changes.js';
import { MATCH_MODE } from '../game/mode.js';
import { say } from '../ui/words.js';

/**
 * @import { Board, Engine, Game } from '../engine/engine.js'
 * @import { Preferences } from './preferences.js'
 * @import { Word } from '../ui/words.js'
 * @import { Place } from '../game/mode.js'
 * @import { Scene, State } from './scene.js'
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
