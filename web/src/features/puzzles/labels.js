// What is said about a puzzle.
import { MARK_LETTERS } from '../../game/labels.js';
import { language, say } from '../../ui/words.js';
import { DAY_MS, localDate, streakOf } from './progress.js';

/**
 * @import { Task } from '../../engine/engine.js'
 * @import { Word } from '../../ui/words.js'
 * @import { Now } from '../feature.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Own } from './index.js'
 * @import { Entry } from './progress.js'
 */

/** @param {Word | undefined} chapter */
export const titleOf = (chapter) => say(/** @type {Word} */ (`${chapter}Title`));

/** @param {Entry | undefined} entry */
export const standingOf = (entry) =>
  entry?.isSolved ? say(entry.isHelped ? 'helped' : 'unaided') : '';

/** @param {KnownPuzzle} puzzle */
export function nameOf({ rung, day }) {
  if (rung) return say('rung', { n: rung });
  if (day === undefined) return say('onePuzzle');
  const form = /** @type {const} */ ({ day: 'numeric', month: 'long', timeZone: 'UTC' });
  return say('puzzleOf', { date: new Date(day * DAY_MS).toLocaleDateString(language, form) });
}

/** @param {number} side @param {Task | undefined} task @param {number | undefined} moves */
export function taskText(side, task, moves) {
  if (task?.moves === 0) return say('noWin');
  const word = task?.isExact === false ? 'taskAtMost' : 'task';
  return say(word, { mark: MARK_LETTERS[side], n: moves ?? '…' });
}

/** @param {Now<Own>} now */
export function streakText({ progress, time }) {
  const streak = streakOf(progress, localDate(time));
  return streak > 0 ? say('streak', { n: streak }) : '';
}

/**
 * What goes with a puzzle's link. It gives no move away.
 * @param {Now<Own>} now
 * @param {Task | undefined} task
 */
export function coveringNote(now, task) {
  const { puzzle, round } = now.attempt;
  const parts = [
    `M-Tic A-Tac X-Toe. ${nameOf(puzzle)}: ${taskText(round.side, task, task?.moves)}`,
    standingOf(now.progress.puzzles[puzzle.key]),
    puzzle.day !== undefined && streakText(now),
  ];
  return `${parts.filter(Boolean).join('. ')}.`;
}
