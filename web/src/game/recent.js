// Recent games: where a round goes when it leaves the board. Pure transitions.
import { allMoves, personHasMoved } from './round.js';

/**
 * @import { Games } from './changes.js'
 * @import { Played } from './outside.js'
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
function keep(recent, played, date) {
  const isOutdone = recent.some((game) => continues(game, played) && !continues(played, game));
  const isCopy = played.kind === 'trial' && played.isCopy;
  if (isOutdone || isCopy || !personHasMoved(played.round)) return recent;
  const others = recent.filter((game) => !continues(played, game));
  return [{ ...played, date }, ...others].slice(0, MOST_RECENT_GAMES);
}

/**
 * The one place that keeps rounds from vanishing, whatever the change was. The match's round is
 * kept when it is replaced. An outside game is kept at every step, since its tab may simply be closed.
 * @param {Games} before
 * @param {Games} after
 * @param {boolean} isEdit  Whether the outside game was altered, and not left for another.
 * @param {number} date
 */
export function recentAfter(before, after, isEdit, date) {
  let { recent } = after;
  const { round } = before.match;
  if (round.seed !== after.match.round.seed) recent = keep(recent, { kind: 'match', round }, date);

  const [left, entered] = [before.outside, after.outside];
  if (left === entered) return recent;
  if (left && isEdit) recent = without(recent, left);
  else if (left && !recent.some((game) => continues(game, left))) recent = keep(recent, left, date);
  return entered ? keep(recent, entered, date) : recent;
}
