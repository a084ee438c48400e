// Moves, and the settings of the player's own match.
import { withRound } from '../../model/changes.js';
import { changeFirstRule } from '../../model/match.js';
import { inPlay } from '../../model/outside.js';
import { play } from '../../model/round.js';
import { toReview } from '../parts.js';
import { suggestionAfter } from './suggestion.js';

/**
 * @import { FirstRule } from '../../model/match.js'
 * @import { Change, Now } from '../feature.js'
 */

/** @param {Now} now @param {number} cell @returns {Change | undefined} Nothing, if it is refused. */
export function move(now, cell) {
  const played = play(now.engine, inPlay(now).round, cell);
  if (!played) return;
  const dated = { ...now, match: { ...now.match, date: now.time } };
  return { ...withRound(dated, played), ...suggestionAfter(now, played), played };
}

/**
 * A person's move also begins the match, and ends the chance to bring the last round back.
 * @param {Now} now
 * @param {number} cell
 * @returns {Change | undefined}
 */
export function personsMove(now, cell) {
  const moved = move({ ...now, match: { ...now.match, begun: true, replaced: undefined } }, cell);
  return moved && { ...moved, notice: undefined };
}

/** @param {Now} now @param {FirstRule} rule @returns {Change} */
export const setFirstRule = ({ match }, rule) => ({ match: changeFirstRule(match, rule) });

/** @param {Now} now */
export const reviewInPlay = (now) => toReview(now, inPlay(now));
