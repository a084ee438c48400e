// Typing a name into a seat, with the one question that this may need.
import { rosterWithRound } from '../../model/changes.js';
import { shorten } from '../../model/labels.js';
import { confirm } from '../../ui/dialogs.js';
import { say } from '../../ui/words.js';
import { mustAsk, occupantOf, seatName } from './actions.js';

/** @import { Act, State } from '../feature.js' */

/** @param {State} state @param {string} id */
export function recordLine(state, id) {
  const own = rosterWithRound(state).pairings.filter(({ between }) => between.includes(id));
  const restarted = new Set(state.roster.restarted);
  const wins = own.flatMap(({ between, rounds }) =>
    Object.entries(rounds).map(([key, score]) =>
      restarted.has(key) ? 0 : score[between.indexOf(id)],
    ),
  );
  return say('winCount', { n: wins.reduce((sum, count) => sum + count, 0) });
}

/**
 * @param {State} state
 * @param {Act} act
 * @param {number} seat
 * @param {string} name
 */
export function typeName(state, act, seat, name) {
  if (!mustAsk(state, seat, name)) return act(seatName, seat, name);
  const answered = (/** @type {boolean} */ isYes) => () => act(seatName, seat, name, isYes);
  const question = say('guestQuestion', {
    name: shorten(name),
    record: recordLine(state, occupantOf(state, seat)),
  });
  confirm(question, say('theyAre'), answered(true), {
    answer: say('theyAreNot'),
    proceed: answered(false),
  });
}
