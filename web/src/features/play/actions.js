// Moves, and the settings of the player's own match.
import { withRound } from '../../model/changes.js';
import { changeFirstRule } from '../../model/match.js';
import { inPlay } from '../../model/outside.js';
import { play } from '../../model/round.js';
import { toReview } from '../parts.js';
import { suggestionAfter } from './suggestion.js';

/**
 * @import { FirstRule } from '../../model/match.js'
 * @import { Change, State } from '../feature.js'
 */

/**
 * @param {State} state
 * @param {number} cell
 * @returns {Change | undefined} Nothing, if it is refused.
 */
export function move(state, cell) {
  const played = play(state.rules, inPlay(state).round, cell);
  if (!played) return;
  const dated = { ...state, match: { ...state.match, date: state.time } };
  return { ...withRound(dated, played), ...suggestionAfter(state, played), played };
}

/**
 * A person's move also begins the match, and ends the chance to bring the last round back.
 * @param {State} state
 * @param {number} cell
 * @returns {Change | undefined}
 */
export function personsMove(state, cell) {
  const moved = move(
    { ...state, match: { ...state.match, begun: true, replaced: undefined } },
    cell,
  );
  return moved && { ...moved, notice: undefined };
}

/** @param {State} state @param {FirstRule} rule @returns {Change} */
export const setFirstRule = ({ rules, match }, rule) => ({
  match: changeFirstRule(rules, match, rule),
});

/** @param {State} state */
export const reviewInPlay = (state) => toReview(state, inPlay(state));
