// What a player can ask for, each as a change to the app's state.
import { X } from './engine/engine.js';
import { writeLink } from './keeping/link.js';
import { say } from './languages/words.js';
import { changeFirstRule, changeSeats, nextRound, restartStats } from './model/match.js';
import { MATCH_MODE, playingMode } from './model/mode.js';
import { isComputer, otherMark, play } from './model/round.js';
import { share } from './views/share.js';

/**
 * @import { Board, Engine } from './engine/engine.js'
 * @import { Preferences } from './keeping/preferences.js'
 * @import { Word } from './languages/words.js'
 * @import { FirstRule, Match } from './model/match.js'
 * @import { Scene, State } from './model/scene.js'
 * @import { Opponent, Round } from './model/round.js'
 * @typedef {ReturnType<typeof createActions>} Actions
 * @typedef {(transition: (scene: Scene) => Partial<State> | undefined | false) => void} Change
 */

export const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** What no longer applies once the position changes. */
export const MOVED_ON = { wantsHint: false };

/** @param {Match} match @returns {Partial<State>} */
export const withMatch = (match) => ({ ...MOVED_ON, match, mode: MATCH_MODE });

/**
 * @param {Scene} scene
 * @param {Round | undefined} round
 * @returns {Partial<State> | undefined}
 */
function withRound({ mode, match }, round) {
  if (!round || mode.kind === 'review') return;
  if (mode.kind === 'match') return withMatch({ ...match, round });
  return { ...MOVED_ON, mode: { ...mode, round } };
}

/**
 * A move by a person or by the computer, unless it is refused.
 * @param {Engine} engine
 * @param {Scene} scene
 * @param {number} cell
 * @returns {Partial<State> | undefined}
 */
export function withMove(engine, scene, cell) {
  const played = play(engine, scene.round, cell);
  return played && { ...withRound(scene, played), played };
}

/** @param {Word} word @returns {Partial<State>} */
export const withNotice = (word) => ({ notice: () => say(word) });

/** @param {Engine} engine @param {Change} change */
export function createActions(engine, change) {
  return {
    /** @param {number} cell */
    move: (cell) =>
      change((scene) => {
        const match = scene.mode.kind === 'match' ? { ...scene.match, begun: true } : scene.match;
        const moved = scene.canMove && withMove(engine, { ...scene, match }, cell);
        return moved && { ...moved, notice: undefined };
      }),
    undo: () => change((scene) => withRound(scene, scene.afterUndo)),
    redo: () => change((scene) => withRound(scene, scene.afterRedo)),
    nextRound: () =>
      change((scene) => {
        const { round } = scene;
        const rematch = { ...round, first: otherMark(round.first), moves: [], undone: [] };
        if (scene.mode.kind !== 'match') return withRound(scene, rematch);
        return scene.result > 0 && withMatch(nextRound(scene.match, scene.result, newSeed()));
      }),
    newGame: () => change(({ match, result }) => withMatch(nextRound(match, result, newSeed()))),

    /** @param {Board} board */
    refusalOf: (board) => engine.replay({ ...board, first: X, moves: [] }).refusal,
    /** @param {Board} board */
    setBoard: (board) =>
      change(({ match, result }) => withMatch(nextRound(match, result, newSeed(), board))),
    /** @param {Opponent} opponent */
    setOpponent: (opponent) =>
      change(({ match, result, preferences }) => {
        const level = [opponent, match.round.opponent].find((each) => each !== 'friend');
        return {
          ...withMatch(changeSeats(match, result, newSeed(), { opponent })),
          preferences: { ...preferences, level: level ?? preferences.level },
        };
      }),
    /** @param {number} side */
    setSide: (side) =>
      change(({ match, result }) => withMatch(changeSeats(match, result, newSeed(), { side }))),
    /** @param {FirstRule} rule */
    setFirstRule: (rule) => change(({ match }) => withMatch(changeFirstRule(match, rule))),
    /** @param {(string | undefined)[]} typed  Nothing, for a name that stays. */
    rename: (typed) =>
      change(({ match }) => {
        const names = match.round.names.map((name, index) => typed[index] ?? name);
        return { match: { ...match, round: { ...match.round, names } } };
      }),
    /** @param {Partial<Pick<Match, 'begun' | 'showValues'>>} settings */
    set: (settings) => change(({ match }) => ({ match: { ...match, ...settings } })),
    restart: () => change(({ match }) => withMatch(restartStats(match, newSeed()))),

    hint: () => change((scene) => ({ wantsHint: scene.canMove, notice: undefined })),
    /** @param {number} step  How many moves to show. */
    review: (step) =>
      change(({ mode }) => ({
        place: 'play',
        mode: { kind: 'review', of: playingMode(mode), step },
      })),
    endReview: () => change(({ mode }) => ({ mode: playingMode(mode) })),
    playOn: () =>
      change(({ round }) => ({
        ...MOVED_ON,
        mode: { kind: 'trial', round: { ...round, undone: [] } },
      })),
    goHome: () => change(() => ({ ...MOVED_ON, mode: MATCH_MODE })),

    /**
     * Names go with the link, but the computer does not: it is for a person.
     * @param {Scene} scene
     */
    async share({ round }) {
      const names = round.names.map((name, index) => (isComputer(round, index + 1) ? '' : name));
      const words = await share(writeLink(engine, { ...round, names, opponent: 'friend' }));
      if (words.length > 0)
        change(() => ({ notice: () => words.map((word) => say(word)).join(' ') }));
    },
    dismiss: () => change(({ notice }) => (notice ? { notice: undefined } : { wantsHint: false })),
    /** @param {State['place']} place */
    goTo: (place) => change(({ mode }) => ({ place, mode: playingMode(mode) })),
    /** @param {Partial<Preferences>} choice */
    prefer: (choice) =>
      change(({ preferences }) => ({ preferences: { ...preferences, ...choice } })),
  };
}
