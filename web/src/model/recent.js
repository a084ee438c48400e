// Recent games: where a round goes when it leaves the board. Pure transitions.
//
// Only finished rounds age out. A game that was only looked at is not the player's own, and is kept
// in a short list apart.

import { boardKey } from './boards.js';
import { resultOf } from './outside.js';
import { GUESTS } from './roster.js';
import { allMoves, personHasMoved } from './round.js';

/**
 * @import { Rules } from '../engine/rules.js'
 * @import { Games, GamesState } from './changes.js'
 * @import { Played } from './outside.js'
 * @typedef {Played & { date: number }} RecentGame  In a list, the newest is first. Of a game by link
 *   it holds only finished rounds: the one in play is kept with its series.
 */

export const MOST_FINISHED = 100;
const MOST_VIEWED = 5;

/**
 * The record that a round was opened from, if any. An address has no room for it, so it is kept
 * with the round, and found by the round's seed.
 * @param {Pick<Games, 'recent' | 'viewed'>} games
 * @param {Played['round']} round
 */
export const recordOf = ({ recent, viewed }, { seed, sgf }) =>
  sgf ?? [...viewed, ...recent].find(({ round }) => round.sgf && round.seed === seed)?.round.sgf;

/**
 * @type {WeakMap<Played['round'], boolean>} A long list would otherwise be replayed at every move.
 */
const finished = new WeakMap();

/** @param {Rules} rules @param {Played} played */
export function isFinished(rules, { round }) {
  if (!finished.has(round)) finished.set(round, resultOf(rules, round) > 0);
  return finished.get(round);
}

/**
 * What stays the same from a round's first move to its last.
 * @param {Played} played
 */
function identityOf(played) {
  const { seed, first, opponent } = played.round;
  const score = played.kind === 'link' ? played.score : '';
  return [played.kind, seed, boardKey(played.round), first, opponent, score].join();
}

/**
 * Whether one is the other, or the other with more moves. Two links of one game may also differ.
 * @param {Played} later
 * @param {Played} earlier
 */
export function continues(later, earlier) {
  if (later.round.seed !== earlier.round.seed || identityOf(later) !== identityOf(earlier))
    return false;
  const moves = allMoves(later.round);
  return allMoves(earlier.round).every((cell, index) => cell === moves[index]);
}

/**
 * A round of the match stays the same round whatever is undone in it.
 * @param {Played} one
 * @param {Played} other
 */
export const isSameGame = (one, other) =>
  one.kind === 'match' && other.kind === 'match'
    ? one.round.seed === other.round.seed
    : continues(one, other) && continues(other, one);

/** @param {RecentGame[]} games */
const newestFirst = (games) => games.sort((one, other) => other.date - one.date);

/**
 * Adds a round, in place of its earlier selves.
 * @param {Rules} rules
 * @param {RecentGame[]} recent
 * @param {Played} played
 * @param {number} date
 */
export function withKept(rules, recent, played, date) {
  const isOutdone = recent.some((game) => continues(game, played) && !isSameGame(game, played));
  if (isOutdone || !(personHasMoved(played.round) || played.round.resigned)) return recent;
  const others = recent.filter((game) => !continues(played, game) && !isSameGame(played, game));
  // The oldest finished round makes room for a new one, and no more: after a backup there may be many.
  const isNews =
    isFinished(rules, played) &&
    !recent.some((game) => isSameGame(game, played) && isFinished(rules, game));
  const ended = isNews ? others.filter((game) => isFinished(rules, game)) : [];
  const oldest = ended.length >= MOST_FINISHED && ended.at(-1);
  return newestFirst([{ ...played, date }, ...others.filter((game) => game !== oldest)]);
}

/**
 * Notes a game that was opened, unless it is one of the player's own.
 * @param {Pick<Games, 'recent' | 'viewed'>} games
 * @param {Played['round']} round
 * @param {number} date
 */
export function withViewed({ recent, viewed }, round, date) {
  /** @type {RecentGame} */
  const game = { kind: 'trial', round, date };
  const isKnown = [...recent, ...viewed].some((each) => continues(each, game));
  if (isKnown || !personHasMoved(round)) return viewed;
  const others = viewed.filter((each) => !round.sgf || each.round.sgf !== round.sgf);
  return [game, ...others.slice(0, Math.max(MOST_VIEWED, viewed.length) - 1)];
}

/**
 * A trial is the player's own from their first move in it. It is then kept at every step, since its
 * tab may simply be closed.
 * @param {Games} before
 * @param {GamesState} after
 * @param {boolean} isEdit  Whether the trial was altered, and not left for another game.
 * @returns {Partial<Games>}
 */
export function withTrialKept({ outside: earlier }, after, isEdit) {
  const { rules, outside, recent, time } = after;
  if (outside === earlier || outside?.kind !== 'trial' || outside.isCopy) return {};
  // A move on the board of a review opens a trial that has already been played in.
  if (!isEdit && !outside.origin) return { viewed: withViewed(after, outside.round, time) };
  const sgf = recordOf(after, outside.round);
  const round = sgf ? { ...outside.round, sgf } : outside.round;
  const others = recent.filter((game) => !(isEdit && earlier && isSameGame(game, earlier)));
  return { recent: withKept(rules, others, { kind: 'trial', round }, time) };
}

/** @param {RecentGame} game @returns {RecentGame} */
export const unscored = (game) => ({ ...game, kind: 'trial' });

/**
 * Of two accounts of one round, a finished one counts, then the later, and then the one that names
 * more of its players. If the round went another way in the other, that stays too, unscored.
 * @param {Rules} rules
 * @param {RecentGame[]} ours
 * @param {RecentGame[]} theirs
 */
export function mergeRecent(rules, ours, theirs) {
  /** @param {RecentGame} game */
  const guestsIn = ({ round }) => round.people?.filter((id) => GUESTS.includes(id)).length ?? 0;
  /** @param {RecentGame} game @param {RecentGame} other */
  function outdoes(game, other) {
    if (game.kind !== 'match' || !isSameGame(game, other)) return continues(game, other);
    const ended = Number(isFinished(rules, game)) - Number(isFinished(rules, other));
    return (ended || game.date - other.date || guestsIn(other) - guestsIn(game)) >= 0;
  }
  /** @param {RecentGame} game @param {RecentGame[]} rivals @returns {RecentGame[]} */
  function against(game, rivals) {
    const rival = rivals.find((each) => outdoes(each, game));
    if (!rival) return [game];
    return continues(rival, game) ? [] : against(unscored(game), rivals);
  }
  const added = theirs.flatMap((game) => against(game, ours));
  return newestFirst([...ours.flatMap((game) => against(game, added)), ...added]);
}
