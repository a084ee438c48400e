// Moves, and the settings of the player's own match.
import { withRound } from '../../game/changes.js';
import { changeFirstRule, changeSetup, nextRound } from '../../game/match.js';
import { inPlay } from '../../game/outside.js';
import { play } from '../../game/round.js';
import { newSeed } from '../../game/seed.js';

/**
 * @import { Board } from '../../engine/engine.js'
 * @import { FirstRule } from '../../game/match.js'
 * @import { Players } from '../../game/round.js'
 * @import { Change, Now } from '../feature.js'
 */

/** @param {Now} now */
const resultOf = ({ engine, match }) => engine.replay(match.round).result;

/** @param {Now} now @param {number} cell @returns {Change | undefined} Nothing, if it is refused. */
export function move(now, cell) {
  const played = play(now.engine, inPlay(now).round, cell);
  return played && { ...withRound(now, played), played };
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

/** @param {Now} now @returns {Change} */
export const newRound = (now) => ({ match: nextRound(now.match, resultOf(now), newSeed()) });

/** @param {Now} now @param {Partial<Board & Players>} changes @returns {Change} */
export function setUp(now, changes) {
  const { match, preferences } = now;
  const level = [changes.opponent, match.round.opponent].find((each) => each !== 'friend');
  return {
    match: changeSetup(match, resultOf(now), newSeed(), changes),
    preferences: level ? { ...preferences, level } : preferences,
  };
}

/** @param {Now} now @param {FirstRule} rule @returns {Change} */
export const setFirstRule = ({ match }, rule) => ({ match: changeFirstRule(match, rule) });

/** @param {Now} now @param {boolean} showValues @returns {Change} */
export const setShowValues = ({ match }, showValues) => ({ match: { ...match, showValues } });
