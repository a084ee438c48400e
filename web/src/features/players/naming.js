// Typing a name into a seat, with the one question that this may need.
import { shorten } from '../../model/labels.js';
import { confirm } from '../../ui/dialogs.js';
import { say } from '../../ui/words.js';
import { mustAsk, seatName } from './actions.js';

/** @import { Act, State } from '../feature.js' */

/**
 * @param {State} state
 * @param {Act} act
 * @param {number} seat
 * @param {string} name
 */
export function typeName(state, act, seat, name) {
  if (!mustAsk(state, seat, name)) return act(seatName, seat, name);
  const answered = (/** @type {boolean} */ isYes) => () => act(seatName, seat, name, isYes);
  const question = say('guestQuestion', { name: shorten(name) });
  confirm(question, say('theyAre'), answered(true), {
    answer: say('theyAreNot'),
    proceed: answered(false),
  });
}
