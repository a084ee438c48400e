// A visit, a puzzle or a chapter lives in the page's address, and so survives a reload. What only this tab should
// know, such as whose side it is on, lives in the history's state, which a copied address leaves behind.
import { recognise } from '../features/by-link/series.js';
import { CHAPTERS, gameInPlay, withLesson } from '../features/lesson/walks.js';
import { dailyOf, ladderOf, puzzleAt, withPuzzle } from '../features/puzzles/puzzle.js';
import { withMode } from '../game/changes.js';
import { bad, badLinkText, readLink, writeLink, writePuzzleLink } from '../game/link.js';
import { readKeys } from '../game/link-text.js';
import { MATCH_MODE, visitOf } from '../game/mode.js';
import { gameOf, stepTo } from '../game/round.js';

/**
 * @import { Tab } from './app.js'
 * @import { Engine } from '../engine/engine.js'
 * @import { LessonMode, Mode, Visit } from '../game/mode.js'
 * @import { KnownPuzzle } from '../features/puzzles/puzzle.js'
 * @import { Scene, State } from './scene.js'
 * @import { BadLink } from '../game/link.js'
 * @typedef {Visit | KnownPuzzle | LessonMode | undefined} Subject
 */

/** @param {Pick<Location, 'href'>} location @param {string} hash */
export const addressWith = ({ href }, hash) => href.split('#')[0] + hash;

/**
 * What the address is about.
 * @param {Mode} mode
 * @returns {Subject}
 */
function subjectOf(mode) {
  if (mode.kind === 'puzzle') return mode.puzzle;
  return mode.kind === 'lesson' ? mode : visitOf(mode);
}

/**
 * Each of these gets an entry of its own in the history.
 * @param {Subject} subject
 */
function identityOf(subject) {
  if (subject && 'key' in subject) return subject.key;
  return subject?.kind === 'lesson' ? 'lesson' : subject?.round.seed;
}

/** @param {Engine} engine @param {Mode} mode @returns {[string, object | null]} The hash and the state. */
function entryFor(engine, mode) {
  if (mode.kind === 'lesson') return [`#learn=${mode.chapter}`, { game: gameOf(mode.round) }];
  if (mode.kind === 'puzzle') {
    const { rung, day } = mode.puzzle;
    if (rung || day !== undefined) return [`#puzzle=${rung ?? 'today'}`, { day }];
    return [writePuzzleLink(engine.read, mode), null];
  }
  const visit = visitOf(mode);
  if (!visit) return ['', null];
  const round = stepTo(visit.round, Infinity);
  const seat = visit.kind === 'link' ? { side: round.side, isSent: visit.isSent } : null;
  return [writeLink(round, engine.read(round).names, visit), seat];
}

/** @param {Engine} engine @param {Tab} tab */
export function createAddress(engine, { location, history }) {
  /** @type {Subject} */
  let saved;
  let isCurrent = true;

  /** @param {Scene} scene @param {string} name @param {Visit} [link] @returns {KnownPuzzle | BadLink} */
  function findPuzzle(scene, name, link) {
    if (link)
      return engine.replay(link.round).result
        ? { cause: 'gameOver' }
        : puzzleAt(engine, scene, link.round);
    if (name === 'today') {
      // One that was under way at midnight may be finished.
      const begun = dailyOf(engine, history.state?.day ?? scene.today.day);
      return scene.progress.puzzles[begun.key]?.line ? begun : dailyOf(engine, scene.today.day);
    }
    if (name === 'shared') return { cause: 'cutShort' };
    const ladder = ladderOf(engine);
    return ladder[Number(name) - 1] ?? { ...bad('noRung', `puzzle=${name}`), n: ladder.length };
  }

  /** @param {Scene} scene */
  function read(scene) {
    const link = readLink(engine, location.hash);
    const name = readKeys(location.hash).get('puzzle');
    return name === undefined || (link && 'cause' in link) ? link : findPuzzle(scene, name, link);
  }

  return {
    /** @param {Scene} scene @returns {Partial<State>} */
    open(scene) {
      const chapter = CHAPTERS.find((each) => each === readKeys(location.hash).get('learn'));
      isCurrent = false;
      if (chapter) {
        const opened = withLesson(scene.mode, history.state?.game ?? gameInPlay(scene), {
          chapter,
        });
        saved = opened.mode && subjectOf(opened.mode);
        return opened;
      }
      const found = read(scene);
      if (found && 'cause' in found) return { notice: () => badLinkText(found) };
      saved = found;
      if (found && 'key' in found) return withPuzzle(engine, scene, found);
      if (found?.kind !== 'link') {
        isCurrent = true;
        return withMode(found ?? MATCH_MODE);
      }
      if (!history.state) {
        const mode = recognise(scene.recent, found);
        return {
          ...withMode(mode),
          isOwnLink: mode.round.side !== found.round.side,
        };
      }
      const { side, isSent } = history.state;
      return withMode({ ...found, round: { ...found.round, side }, isSent });
    },

    /** @param {Mode} mode */
    save(mode) {
      const subject = subjectOf(mode);
      if (subject === saved && isCurrent) return;
      const [hash, state] = entryFor(engine, mode);
      const isNewPlace = identityOf(subject) !== identityOf(saved);
      try {
        history[isNewPlace ? 'pushState' : 'replaceState'](state, '', addressWith(location, hash));
        [saved, isCurrent] = [subject, true];
      } catch {
        // Safari limits how often the address may change. The next change catches up.
      }
    },
  };
}
