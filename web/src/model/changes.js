// The changes to the games that several features share. Each returns the parts that differ.

import { DRAW } from '../engine/rules.js';
import { gameAddress, HOME } from './addresses.js';
import { boardKey } from './boards.js';
import { nextRound, seated, withFairOpening } from './match.js';
import { evidenceFor, mergeRatedRounds, stepFor } from './match-me.js';
import { withKept } from './recent.js';
import { withCurrentNames } from './roster.js';
import { personHasMoved, withResult } from './round.js';
import { scoreBetween, withEntered } from './scores.js';

/**
 * @import { Rules } from '../engine/rules.js'
 * @import { Match, MatchRound, Setup } from './match.js'
 * @import { OutsideGame, Played } from './outside.js'
 * @import { Preferences } from './preferences.js'
 * @import { RecentGame } from './recent.js'
 * @import { Roster } from './roster.js'
 * @import { Round } from './round.js'
 * @import { Matchup } from './scores.js'
 * @typedef {{ match: Match, roster: Roster, recent: RecentGame[], viewed: RecentGame[], outside?: OutsideGame }} Games
 * @typedef {Games & { rules: Rules, time: number }} GamesState
 */

/**
 * The round of the match or of a trial, changed.
 * @param {Games} games
 * @param {Round} round
 * @returns {Partial<Games>}
 */
export const withRound = ({ match, outside }, round) =>
  outside
    ? { outside: { ...outside, kind: 'trial', round, isCopy: undefined } }
    : { match: { ...match, round: /** @type {MatchRound} */ (round) } };

/**
 * The scores with the round on the board, as far as it has a result.
 * @param {GamesState} games
 */
export function rosterWithRound({ rules, roster, match: { round, date }, time }) {
  const { result } = rules.replay(round);
  const { seed, side, step, people } = round;
  const scored = withEntered(roster, round, seed.toString(36), withResult([0, 0, 0], result));
  if (!step) return scored;
  const points = result === DRAW ? 0.5 : Number(result === side);
  const ratedRound = {
    seed,
    person: people[side - 1],
    board: boardKey(round),
    step,
    points,
    date: date ?? time,
  };
  const others = roster.ratedRounds.filter((each) => each.seed !== seed);
  return { ...scored, ratedRounds: mergeRatedRounds(result ? [ratedRound] : [], others) };
}

/**
 * The step at which Match me would play the next round on this board.
 * @param {GamesState} games
 * @param {Round} round
 * @param {string} [person]
 */
export const nextStep = (games, round, person = games.match.lone) =>
  stepFor(evidenceFor(games.rules, rosterWithRound(games).ratedRounds, person, round));

/** @param {GamesState} games @param {Matchup} [matchup]  Unless told, that on the board. */
export const matchScore = (games, matchup = games.match.round) =>
  scoreBetween(rosterWithRound(games), matchup);

/**
 * Recent games with the round on the board, under the date of its latest move.
 * @param {GamesState} games
 */
export const recentWithRound = ({ rules, recent, match: { round, date }, time }) =>
  withKept(rules, recent, { kind: 'match', round }, date ?? time);

/**
 * The one way in which another round comes onto the match's board. The one that leaves is counted,
 * and goes to Recent games.
 * @param {GamesState} games
 * @param {MatchRound} round
 */
const withBoardRound = (games, round) => ({
  match: { ...seated(games.match, withCurrentNames(games.roster, round)), date: undefined },
  roster: rosterWithRound(games),
  recent: recentWithRound(games),
});

/**
 * If this puts an unfinished round aside, Undo can bring it back.
 * @param {GamesState} games
 * @param {Setup & { people?: string[] }} [changes]
 */
export function withNewRound(games, changes = {}) {
  const { rules, match } = games;
  const { isFair = Boolean(match.round.opening) } = changes;
  const empty = nextRound(rules, match, changes);
  const round = isFair ? withFairOpening(rules, empty, match.round) : empty;
  if (round.opponent === 'matched')
    round.step = nextStep(games, round, round.people[round.side - 1]);
  const next = withBoardRound(games, round);
  const unfinished = rules.replay(match.round).result ? undefined : match.round.seed;
  const replaced = personHasMoved(match.round) ? unfinished : match.replaced;
  return { ...next, match: { ...next.match, replaced } };
}

/**
 * Another board, opponent or side starts a new round. The same again changes nothing.
 * @param {GamesState} games
 * @param {Setup} changes
 */
function withSetup(games, changes) {
  const round = { ...games.match.round, isFair: Boolean(games.match.round.opening) };
  const isSame = Object.entries(changes).every(([key, value]) => Reflect.get(round, key) === value);
  return isSame ? {} : withNewRound(games, changes);
}

/**
 * The same, remembering the level for the next time that Computer is chosen.
 * @param {GamesState & { preferences: Preferences }} games
 * @param {Setup} changes
 */
export function setUp(games, changes) {
  const { match, preferences } = games;
  const level = [changes.opponent, match.round.opponent].find((each) => each !== 'friend');
  return {
    ...withSetup(games, changes),
    preferences: level ? { ...preferences, level } : preferences,
  };
}

/**
 * Puts a recent game back on the board, with the people who began it.
 * @param {GamesState} games
 * @param {Played & { date?: number }} game
 */
export function withResumed(games, game) {
  const { rules, match } = games;
  const { round, date } = game;
  if (game.kind !== 'match') return { go: gameAddress(rules, game) };
  if (round.seed === match.round.seed) return { go: HOME };
  const next = withBoardRound(games, /** @type {MatchRound} */ (round));
  return { ...next, match: { ...next.match, date, replaced: undefined }, go: HOME };
}
