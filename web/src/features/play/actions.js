// The settings and the score of the player's own match.
import { withMatch } from '../../game/changes.js';
import { changeFirstRule, changeSetup, restartStats } from '../../game/match.js';
import { newSeed } from '../../game/seed.js';

/**
 * @import { Board } from '../../engine/engine.js'
 * @import { FirstRule, Match } from '../../game/match.js'
 * @import { Opponent, Players } from '../../game/round.js'
 * @import { Change } from '../../shell/actions.js'
 */

/** @param {Change} change */
export const matchActions = (change) => ({
  /** @param {Partial<Board & Players>} changes */
  setUp: (changes) =>
    change(({ match, result, preferences }) => {
      const level = [changes.opponent, match.round.opponent].find((each) => each !== 'friend');
      return {
        ...withMatch(changeSetup(match, result, newSeed(), changes)),
        preferences: level ? { ...preferences, level } : preferences,
      };
    }),
  /** @param {FirstRule} rule */
  setFirstRule: (rule) => change(({ match }) => withMatch(changeFirstRule(match, rule))),
  /** @param {Partial<Pick<Match, 'begun' | 'showValues'>>} settings */
  set: (settings) => change(({ match }) => ({ match: { ...match, ...settings } })),
  /** @param {Opponent} opponent  Whose score the player agreed to clear. */
  restart: (opponent) =>
    change(({ match, result }) => withMatch(restartStats(match, result, newSeed(), opponent))),
});
