// What a player can ask for, each as a change to the app's state. An action reads the scene that
// it is handed, never one that it saw earlier: another tab may have played on.
import { X } from './engine/engine.js';
import { readRecord } from './keeping/record.js';
import { say } from './languages/words.js';
import { invite, rematch } from './model/by-link.js';
import { withMatch, withMode, withMove, withResumed, withRound } from './model/changes.js';
import {
  gameInPlay,
  isLate,
  LATE_POSITION,
  nextStepOf,
  withLesson,
  withTap,
} from './model/lesson.js';
import { changeFirstRule, changeSetup, nextRound, rename, restartStats } from './model/match.js';
import { MATCH_MODE, playerIn, playingMode } from './model/mode.js';
import { withHelp } from './model/progress.js';
import {
  dailyOf,
  ladderOf,
  nextRung,
  puzzleAt,
  withAttempt,
  withLine,
  withPuzzle,
  withStepBack,
} from './model/puzzle.js';
import { isSameGame } from './model/recent.js';
import { isComputer, otherMark, play, stepTo, undo } from './model/round.js';

/**
 * @import { Board, Engine, Game } from './engine/engine.js'
 * @import { Preferences } from './keeping/preferences.js'
 * @import { Word } from './languages/words.js'
 * @import { FirstRule, Match } from './model/match.js'
 * @import { LessonMode, LinkMode, Place, PlayingMode } from './model/mode.js'
 * @import { KnownPuzzle } from './model/puzzle.js'
 * @import { RecentGame } from './model/recent.js'
 * @import { Opponent, Players, Round } from './model/round.js'
 * @import { Scene, State } from './model/scene.js'
 * @typedef {{ kind: string, round: Round }} Played
 * @typedef {ReturnType<typeof createActions>} Actions
 * @typedef {(transition: (scene: Scene) => Partial<State> | undefined | false) => void} Change
 */

export const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** @param {Round} round */
const withTrial = (round, isCopy = false) =>
  withMode({ kind: 'trial', round: { ...round, undone: [], seed: newSeed() }, isCopy });

/** @param {Scene} scene @param {Round | undefined} round */
const withEdit = (scene, round) =>
  round && scene.mode.kind === 'lesson' ? withLesson(scene.mode, round) : withRound(scene, round);

/** @param {Engine} engine @param {Change} change */
const roundActions = (engine, change) => ({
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

/** @param {Change} change */
const matchActions = (change) => ({
  /** @param {Partial<Board & Players>} changes */
  setUp: (changes) =>
    change(({ match, result, preferences }) => {
      const level = [changes.opponent, match.round.opponent].find((each) => each !== 'friend');
      return {
        ...withMatch(changeSetup(match, result, newSeed(), changes)),
        preferences: level ? { ...preferences, level } : preferences,
      };
    }),
  /** @param {FirstRule} rule */
  setFirstRule: (rule) => change(({ match }) => withMatch(changeFirstRule(match, rule))),
  /** @param {Partial<Pick<Match, 'begun' | 'showValues'>>} settings */
  set: (settings) => change(({ match }) => ({ match: { ...match, ...settings } })),
  /** @param {Opponent} opponent  Whose score the player agreed to clear. */
  restart: (opponent) =>
    change(({ match, result }) => withMatch(restartStats(match, result, newSeed(), opponent))),
});

/** @param {Played} played @param {PlayingMode} from */
const withReview = (played, from) =>
  withMode({
    kind: 'review',
    round: stepTo(played.round, Infinity),
    player: playerIn(played),
    from,
  });

/** @param {Engine} engine @param {Change} change */
const reviewActions = (engine, change) => ({
  /** @param {Played} [chosen]  The round on the board, unless told. */
  review: (chosen) =>
    change(({ mode, round }) =>
      withReview(chosen ?? { kind: mode.kind, round }, playingMode(mode)),
    ),
  /** @param {number} step  How many moves to show. */
  showStep: (step) => change(({ mode }) => mode.kind === 'review' && withMode({ ...mode, step })),
  showWin: () =>
    change(({ mode, round, mistake, review, wants }) => {
      if (mode.kind !== 'review') return { wants: wants === 'win' ? 'hint' : 'win' };
      const shown = round.moves.length;
      // A win that was missed starts before the move that missed it.
      const isMissed =
        mistake?.better?.value === 'win' && review?.results[shown] !== otherMark(mistake.mover);
      return {
        mode: { ...mode, step: isMissed ? shown - 1 : shown },
        wants: wants ? undefined : 'win',
      };
    }),
  endReview: () => change(({ mode }) => withMode(playingMode(mode))),

  /** @param {number} [cell]  To play in place of the mistake. */
  tryAgain: (cell) =>
    change(({ round, mistake, position }) => {
      const before = mistake && stepTo(round, mistake.step);
      if (before && cell !== undefined) return withTrial(play(engine, before, cell) ?? before);
      // The player gets the move: before their own mistake, or after the computer's.
      const isTheirs = mistake && !isComputer(round, mistake.mover);
      const mustGoBack = isTheirs || position.result || isComputer(round, position.turn);
      return withTrial((mustGoBack && undo(engine, round)) || round, true);
    }),

  /**
   * Returns what is wrong with it, if it cannot be opened.
   * @param {string} text
   */
  openRecord(text) {
    const { round, remark, isClubForm } = readRecord(engine, text);
    if (!round) return remark?.();
    const trial = /** @type {const} */ ({ kind: 'trial', round });
    change(({ preferences }) => {
      const tip =
        isClubForm && preferences.coordinates === 'a0' ? () => say('otherCoordinates') : undefined;
      return { ...withReview(trial, trial), notice: remark ?? tip };
    });
  },
});

/** @param {Engine} engine @param {Change} change */
const puzzleActions = (engine, change) => ({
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

/** @param {Engine} engine @param {Change} change */
const lessonActions = (engine, change) => ({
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

/** @param {Engine} engine @param {Change} change */
const recentActions = (engine, change) => ({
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
const linkActions = (change) => ({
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
