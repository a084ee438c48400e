// What is said about a puzzle.
import { MARK_LETTERS } from '../../games/marks.js';
import { language, say } from '../../ui/words.js';
import { dueToday, ladderOf, unsolvedAmong } from './collection.js';
import { DAY_MS, entryOf, isCounted, localDate, weekOf, wouldCount } from './progress.js';
import { figuresOf, standingOfDay } from './record.js';

/**
 * @import { Task } from '../../engine/engine.js'
 * @import { Word } from '../../ui/words.js'
 * @import { State } from '../feature.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Own } from './index.js'
 * @import { Entry } from './progress.js'
 */

const MOST_CROSSES = 9;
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
export function triesText({ line, misses = 0, isSeen, isHelped }) {
  if (isSeen) return say('solvedAfterSeeing');
  if (isHelped) return say(misses ? 'hintedTries' : 'hinted', { n: misses + 1 });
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

/** @param {State<Own>} state */
export function remarkOnTask({ progress, attempt: { puzzle }, time }) {
  const today = localDate(time).day;
  const { isSeen, isSolved } = entryOf(progress, puzzle);
  if (isSeen && !isSolved) return say('seenNote');
  if (puzzle.chapter) return say(puzzle.chapter);
  if (puzzle.day === undefined || puzzle.day === today) return '';
  if (wouldCount(progress, puzzle, today)) return say('stillCounts');
  return puzzle.day < today && !isCounted(progress, puzzle.day) ? say('pastDay') : '';
}

/** @param {State<Own>} state After a rung, what it has finished. */
function ladderNews({ engine, progress, attempt: { puzzle } }) {
  const ladder = ladderOf(engine);
  const chapter = ladder.filter((rung) => rung.chapter === puzzle.chapter);
  const left = unsolvedAmong(progress, chapter).length;
  if (unsolvedAmong(progress, ladder).length === 0) return `🏆 ${say('ladderDone')}`;
  if (left === 0) return `⭐ ${say('chapterDone')}`;
  return say('chapterProgress', { solved: chapter.length - left, n: chapter.length });
}

/** @param {State<Own>} state */
export function remarkOnResult(state) {
  const { engine, progress, attempt, time } = state;
  const today = localDate(time).day;
  const name = `${nameOf(attempt.puzzle, today)}.`;
  if (attempt.puzzle.rung) return `${name} ${ladderNews(state)}`;
  if (attempt.puzzle.day !== today || isCounted(progress, today)) return name;
  return say(dueToday(engine, progress, today) ? 'otherSizeCounts' : 'neitherCounts');
}

/** A sign for each wrong try, one for any help, and one for the win. @param {Entry} entry */
function triesSigns({ misses = 0, isHelped, isSeen }) {
  const help = isSeen ? '👀' : '💡';
  return `${'❌'.repeat(Math.min(misses, MOST_CROSSES))}${isHelped ? help : ''}✅`;
}

/** The week so far, and the streak that it is part of. @param {State<Own>} state */
function streakLine(state) {
  const { streak } = figuresOf(state);
  const signs = weekOf(localDate(state.time).day).map((day) => {
    if (!isCounted(state.progress, day)) return '⚪';
    return standingOfDay(state, day).isHelped ? '💡' : '🟡';
  });
  return streak > 0 && `${signs.join('')} ${streak} ${say('daysInRow', { n: streak })}`;
}

/**
 * What goes with a puzzle's link. It gives no move away.
 * @param {State<Own>} state
 * @param {Task | undefined} task
 */
export function coveringNote(state, task) {
  const { puzzle } = state.attempt;
  const entry = entryOf(state.progress, puzzle);
  return [
    'M-Tic A-Tac X-Toe',
    `${nameOf(puzzle, localDate(state.time).day)}. ${taskText(puzzle.side, task, task?.moves)}`,
    entry.isSolved && `${triesSigns(entry)} ${triesText(entry)}`,
    puzzle.day !== undefined && streakLine(state),
  ]
    .filter(Boolean)
    .join('\n');
}
