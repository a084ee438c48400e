// The card by the board: which puzzle this is, or how it was solved; and the week so far.
import { diagram } from '../../board/diagrams.js';
import { byId, create, fill, icon, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { ladderOf, leftOver, unsolvedAmong } from './collection.js';
import { dateText, nameOf, streakText, thisWeek, titleOf, triesText } from './labels.js';
import { entryOf, localDate, stillCounts } from './progress.js';

/**
 * @import { State } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Details } from './scene.js'
 */

/** @param {ReturnType<typeof thisWeek>[number]} day */
function dayMark({ day, isSolved, isToCome }) {
  const unsolved = isToCome ? 'dayToCome' : 'dayMissed';
  const standing = isSolved ? 'daySolved' : unsolved;
  const name = dateText(day, { weekday: 'short' });
  return create(
    'li',
    { class: standing },
    create('i', {}, isSolved ? icon('tick') : ''),
    name,
    create('span', { class: 'unseen' }, `: ${say(standing)}`),
  );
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

/** @param {State<Own>} state @param {number} today */
function remarkOnTask({ progress, attempt: { puzzle } }, today) {
  if (entryOf(progress, puzzle).isSeen && !entryOf(progress, puzzle).isSolved)
    return say('seenNote');
  if (puzzle.chapter) return say(puzzle.chapter);
  if (puzzle.day === undefined || puzzle.day === today) return '';
  return say(stillCounts(progress, puzzle, today) ? 'stillCounts' : 'pastDay');
}

/** @param {State<Own>} state @param {number} today */
function remarkOnResult(state, today) {
  const { puzzle } = state.attempt;
  if (puzzle.rung) return ladderNews(state);
  if (puzzle.day !== today) return puzzle.day === undefined ? '' : `${nameOf(puzzle, today)}.`;
  return state.progress.days.some(({ day }) => day === today) ? '' : say('otherSizeCounts');
}

/** @param {State<Own>} state @param {Details} details */
export function drawCard(state, { isResult, keyMove }) {
  const { engine, progress, attempt, time } = state;
  const { puzzle } = attempt;
  const today = localDate(time).day;
  const name = puzzle.chapter ? titleOf(puzzle.chapter) : nameOf(puzzle, today);
  const remark = isResult ? remarkOnResult(state, today) : remarkOnTask(state, today);
  const hasWeek = !keyMove && (isResult || puzzle.day === today);
  const hasPicture = !isResult && puzzle.chapter;
  const yesterdays = hasWeek && !isResult && leftOver(engine, progress, today);

  fill(byId('puzzle-picture'), hasPicture ? diagram(hasPicture) : '');
  fill(byId('puzzle-title'), isResult ? triesText(entryOf(progress, puzzle)) : name);
  fill(byId('puzzle-remark'), ...(keyMove ?? [remark || '']));
  fill(
    byId('streak'),
    (hasWeek && (streakText(state) || (puzzle.rung && say('startStreak')))) || '',
  );
  if (hasWeek) fill(byId('week'), ...thisWeek(state).map(dayMark));
  show({ 'puzzle-picture': hasPicture, week: hasWeek, 'go-yesterday': yesterdays });
}
