// What is said about a puzzle.
import { MARK_LETTERS } from '../../games/marks.js';
import { language, say } from '../../ui/words.js';
import { leftOver } from './collection.js';
import { DAY_MS, entryOf, localDate, streakOf, weekOf } from './progress.js';

/**
 * @import { Task } from '../../engine/engine.js'
 * @import { Word } from '../../ui/words.js'
 * @import { State } from '../feature.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Own } from './index.js'
 * @import { Entry } from './progress.js'
 */

/** @type {Word[]} */
const TRIES = ['firstTry', 'secondTry', 'thirdTry'];
/** @type {Record<string, Intl.DateTimeFormat>} They are slow to make. */
const formats = {};

/** @param {number} day @param {Intl.DateTimeFormatOptions} form */
export function dateText(day, form) {
  const name = language + JSON.stringify(form);
  formats[name] ??= new Intl.DateTimeFormat(language, { ...form, timeZone: 'UTC' });
  return formats[name].format(day * DAY_MS);
}

/** @param {Word | undefined} chapter */
export const titleOf = (chapter) => say(/** @type {Word} */ (`${chapter}Title`));

/** @param {Entry} entry */
export function standingOf({ isSolved, isHelped, isSeen }) {
  if (isSolved) return say(isHelped ? 'helped' : 'unaided');
  return isSeen ? say('seen') : '';
}

/** An older release kept neither the line nor the tries. @param {Entry} entry */
export function triesText({ line, misses = 0, isSeen }) {
  if (isSeen) return say('solvedAfterSeeing');
  return line ? say(TRIES[misses] ?? 'laterTry', { n: misses + 1 }) : say('solved');
}

/** @param {KnownPuzzle} puzzle @param {number} today */
export function nameOf({ rung, day, size = 'quick' }, today) {
  if (rung) return say('rung', { n: rung });
  if (day === undefined) return say('onePuzzle');
  const year = Math.abs(today - day) > 300 ? 'numeric' : undefined;
  return say(`${size}Of`, { date: dateText(day, { day: 'numeric', month: 'long', year }) });
}

/** @param {Task | undefined} task */
export const isEmpty = (task) => task?.moves === 0 && task.idea !== 'defence';

/** @param {number} side @param {Task | undefined} task @param {number | undefined} moves */
export function taskText(side, task, moves) {
  if (isEmpty(task)) return say('noWin');
  const win = task?.isExact === false ? 'taskAtMost' : 'task';
  const word = task?.idea === 'defence' ? 'taskDefence' : win;
  return say(word, { mark: MARK_LETTERS[side], n: moves ?? '…' });
}

/** It is alive while yesterday's puzzle can still be finished. @param {State<Own>} state */
export function streakText({ engine, progress, time }) {
  const today = localDate(time);
  const streak =
    streakOf(progress, today) ||
    (leftOver(engine, progress, today.day) && streakOf(progress, { ...today, day: today.day - 1 }));
  return streak ? say('streak', { n: streak }) : '';
}

/** @param {State<Own>} state */
export function thisWeek({ progress, time }) {
  const today = localDate(time).day;
  return weekOf(today).map((day) => ({
    day,
    isSolved: progress.days.some((each) => each.day === day),
    isToCome: day >= today,
  }));
}

/**
 * What goes with a puzzle's link. It gives no move away.
 * @param {State<Own>} state
 * @param {Task | undefined} task
 */
export function coveringNote(state, task) {
  const { puzzle } = state.attempt;
  const entry = entryOf(state.progress, puzzle);
  const week = thisWeek(state).map(({ isSolved }) => (isSolved ? '🟡' : '⚪'));
  const streak = puzzle.day !== undefined && streakText(state);
  return [
    'M-Tic A-Tac X-Toe',
    `${nameOf(puzzle, localDate(state.time).day)}. ${taskText(puzzle.side, task, task?.moves)}`,
    entry.isSolved &&
      `${triesText(entry)}${entry.isHelped && !entry.isSeen ? ` ${say('withHelpNote')}` : ''}`,
    streak && `${week.join('')} ${streak}`,
  ]
    .filter(Boolean)
    .join('\n');
}
