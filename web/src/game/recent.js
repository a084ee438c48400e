// Recent games: where a round goes when it leaves the board. Pure transitions.
import { visitOf } from './mode.js';
import { allMoves, personHasMoved } from './round.js';

/**
 * @import { Visit } from './mode.js'
 * @import { Round } from './round.js'
 * @import { State } from '../shell/scene.js'
 * @typedef {Visit | { kind: 'match', round: Round }} Played  A round, and how it was played.
 * @typedef {Played & { date: number }} RecentGame  In a list, the newest is first.
 */

const MOST_RECENT_GAMES = 100;

/**
 * What stays the same from a round's first move to its last.
 * @param {Played} played
 */
function identityOf(played) {
  const { seed, rows, columns, run, first, opponent } = played.round;
  const score = played.kind === 'link' ? played.score : '';
  return [played.kind, seed, rows, columns, run, first, opponent, score].join();
}

/**
 * Whether one is the other, or the other with more moves. Two links of one game may also differ.
 * @param {Played} later
 * @param {Played} earlier
 */
export function continues(later, earlier) {
  if (identityOf(later) !== identityOf(earlier)) return false;
  const moves = allMoves(later.round);
  return allMoves(earlier.round).every((cell, index) => cell === moves[index]);
}

/** @param {Played} one @param {Played} other */
export const isSameGame = (one, other) => continues(one, other) && continues(other, one);

/** @param {RecentGame[]} recent @param {Played} played */
export const without = (recent, played) => recent.filter((game) => !isSameGame(game, played));

/**
 * Adds a round, in place of its earlier selves.
 * @param {RecentGame[]} recent
 * @param {Played} played
 * @param {number} date
 */
function shelve(recent, played, date) {
  const isOutdone = recent.some((game) => continues(game, played) && !continues(played, game));
  const isCopy = played.kind === 'trial' && played.isCopy;
  if (isOutdone || isCopy || !personHasMoved(played.round)) return recent;
  const others = recent.filter((game) => !continues(played, game));
  return [{ ...played, date }, ...others].slice(0, MOST_RECENT_GAMES);
}

/**
 * The one place that keeps rounds from vanishing, whatever the change was. The match's round is
 * shelved when it is replaced. A visit is shelved at every step, since its tab may simply be closed.
 * @param {State} before
 * @param {State} after
 * @param {number} date
 */
export function recentAfter(before, after, date) {
  let { recent } = after;
  const { round } = before.match;
  if (round.seed !== after.match.round.seed)
    recent = shelve(recent, { kind: 'match', round }, date);

  const [left, entered] = [visitOf(before.mode), visitOf(after.mode)];
  if (left === entered) return recent;
  if (left && after.isEdit) recent = without(recent, left);
  else if (left && !recent.some((game) => continues(game, left)))
    recent = shelve(recent, left, date);
  return entered ? shelve(recent, entered, date) : recent;
}
