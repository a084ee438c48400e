import { withRound } from '../../game/changes.js';
import { changeSetup, rename, restartStats } from '../../game/match.js';
import { inPlay } from '../../game/outside.js';
import { otherMark } from '../../game/round.js';
import { newSeed } from '../../game/seed.js';

/**
 * @import { Opponent } from '../../game/round.js'
 * @import { Change, Now } from '../feature.js'
 */

/** @param {Now} now */
export const matchResult = ({ engine, match }) => engine.replay(match.round).result;

/**
 * @param {Now} now
 * @param {(string | undefined)[]} typed  Nothing, for a name that stays.
 * @returns {Change}
 */
export function changeNames(now, typed) {
  const { round } = inPlay(now);
  const names = round.names.map((name, index) => typed[index] ?? name);
  if (now.outside) return withRound(now, { ...round, names });
  return { match: rename(now.match, matchResult(now), newSeed(), names) };
}

/** @param {Now} now @returns {Change | undefined} */
export const begin = ({ match, outside }) =>
  outside ? undefined : { match: { ...match, begun: true } };

/** @param {Now} now @returns {Change} */
export const swapSides = (now) => ({
  match: changeSetup(now.match, matchResult(now), newSeed(), {
    side: otherMark(now.match.round.side),
  }),
});

/** @param {Now} now @param {Opponent} opponent  Whose score the player agreed to clear. @returns {Change} */
export const restart = (now, opponent) => ({
  match: restartStats(now.match, matchResult(now), newSeed(), opponent),
});
