// The card by the board: which puzzle this is, and what the player's puzzles add up to.
import { diagram } from '../../board/diagrams.js';
import { byId, create, fill, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { mountCalendar } from './calendar.js';
import { nameOf, remarkOnTask, titleOf } from './labels.js';
import { localDate } from './progress.js';
import { figuresOf } from './record.js';

/**
 * @import { Act, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Details } from './scene.js'
 */

/** @param {State<Own>} state */
function drawFigures(state) {
  const { streak, best, total } = figuresOf(state);
  /** @param {string} id @param {number} n @param {import('../../ui/words.js').Word} word */
  const draw = (id, n, word) => fill(byId(id), create('b', {}, `${n}`), ` ${say(word, { n })}`);
  draw('streak', streak, 'daysInRow');
  draw('best-run', best, 'bestRun');
  draw('total-solved', total, 'totalSolved');
}

/** @param {Act<Own>} act */
export function mountCard(act) {
  const drawCalendar = mountCalendar(act);

  /** @param {State<Own>} state @param {Details} details */
  return (state, { isResult, keyMove }) => {
    const { puzzle } = state.attempt;
    const { chapter } = puzzle;
    const name = nameOf(puzzle, localDate(state.time).day);
    const isDaily = puzzle.day !== undefined;
    const hasRecord = isResult || (isDaily && !keyMove);
    fill(byId('puzzle-picture'), chapter ? diagram(chapter) : '');
    fill(byId('puzzle-title'), chapter ? `${name}. ${titleOf(chapter)}` : name);
    fill(byId('puzzle-remark'), ...(keyMove ?? [remarkOnTask(state)]));
    show({ 'puzzle-picture': chapter, 'puzzle-about': !isResult, 'puzzle-record': hasRecord });
    show({ calendar: isDaily });
    if (hasRecord) drawFigures(state);
    if (hasRecord && isDaily) drawCalendar(state);
  };
}
