// A month of daily puzzles. Any day up to today can be played from it.
import { byId, create, fill, onPress, range, setAttributes } from '../../ui/dom.js';
import { capitalised, say } from '../../ui/words.js';
import { openPuzzle } from './attempt.js';
import { dailiesOf, dailyFor, unsolvedAmong } from './collection.js';
import { dateText } from './labels.js';
import { DAY_MS, localDate, weekOf } from './progress.js';
import { standingOfDay } from './record.js';

/**
 * @import { Act, State } from '../feature.js'
 * @import { Own } from './index.js'
 */

/** The engine recognises a day's puzzle for three years. */
const MONTHS_KEPT = 35;

/** Months count from January 1970, as days do. @param {number} day */
function monthOf(day) {
  const date = new Date(day * DAY_MS);
  return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth();
}

/** @param {number} month */
const firstDayOf = (month) => Date.UTC(1970, month) / DAY_MS;

/**
 * Opens a puzzle of that day that is still unsolved. A second press gives the day's other one.
 * @param {State<Own>} state
 * @param {number} day
 */
export function openDay(state, day) {
  const { engine, progress, attempt } = state;
  const choices = [dailyFor(engine, progress, day), ...dailiesOf(engine, day)];
  const others = choices.filter(({ key }) => key !== attempt.puzzle.key);
  return openPuzzle(state, unsolvedAmong(progress, others)[0] ?? others[0]);
}

/** @param {State<Own>} state @param {number} day @param {number} today */
function dayButton(state, day, today) {
  const { isSolved, isHelped, isLate } = standingOfDay(state, day);
  const unsolved = day > today ? 'dayToCome' : 'dayUnsolved';
  const standing = isSolved ? (isHelped ? 'dayHelped' : 'daySolved') : unsolved;
  const date = dateText(day, { day: 'numeric', month: 'long' });
  const attributes = {
    id: `day-${day}`,
    type: 'button',
    value: day,
    class: isLate ? `${standing} late` : standing,
    disabled: day > today || '',
    'aria-label': `${date}: ${say(standing)}${isLate ? `, ${say('dayLate')}` : ''}`,
    'aria-current': day === today ? 'date' : '',
  };
  return create('button', attributes, `${new Date(day * DAY_MS).getUTCDate()}`);
}

/** @param {State<Own>} state @param {number} month */
function drawMonth(state, month) {
  const today = localDate(state.time).day;
  const first = firstDayOf(month);
  const week = weekOf(first);
  const names = week.map((day) => dateText(day, { weekday: 'short' }));
  const blanks = range(first - week[0]).map(() => '');
  const days = range(firstDayOf(month + 1) - first).map((index) => first + index);
  fill(byId('month'), capitalised(dateText(first, { month: 'long', year: 'numeric' })));
  fill(
    byId('days'),
    ...[...names, ...blanks].map((name) => create('span', { 'aria-hidden': true }, name)),
    ...days.map((day) => dayButton(state, day, today)),
  );
  const age = monthOf(today) - month;
  setAttributes(byId('month-before'), { 'aria-disabled': age >= MONTHS_KEPT || '' });
  setAttributes(byId('month-after'), { 'aria-disabled': age <= 0 || '' });
}

/** It turns to the month of each puzzle that is opened. @param {Act<Own>} act */
export function mountCalendar(act) {
  /** @type {State<Own>} */
  let latest;
  let month = 0;
  onPress('month-before', () => drawMonth(latest, --month));
  onPress('month-after', () => drawMonth(latest, ++month));
  byId('days').onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement) act(openDay, Number(target.value));
  };

  /** @param {State<Own>} state */
  return (state) => {
    const { puzzle } = state.attempt;
    if (puzzle.key !== latest?.attempt.puzzle.key)
      month = monthOf(puzzle.day ?? localDate(state.time).day);
    latest = state;
    drawMonth(state, month);
  };
}
