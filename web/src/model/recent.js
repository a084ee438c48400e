// Recent games: where a round goes when it leaves the board. Pure transitions.
import { boardKey } from './boards.js';
import { allMoves, personHasMoved } from './round.js';

/**
 * @import { Rules } from '../engine/rules.js'
 * @import { Games } from './changes.js'
 * @import { Played, Trial } from './outside.js'
 * @typedef {Played & { date: number }} RecentGame  In a list, the newest is first. Of a game by link
 *   it holds only finished rounds: the one in play is kept with its series.
 */

const MOST_RECENT_GAMES = 100;
const MOST_AFTER_MERGING = 1000;

/**
 * The record that a round was opened from, if any. An address has no room for it, so it is kept
 * here, and found by the round's seed.
 * @param {RecentGame[]} recent
 * @param {Played['round']} round
 */
export const recordOf = (recent, { seed, sgf }) =>
  sgf ?? recent.find(({ round }) => round.sgf && round.seed === seed)?.round.sgf;

/**
 * @template {Played} Game
 * @param {RecentGame[]} recent
 * @param {Game} game  Which has lost its record, if it came through an address.
 * @returns {Game}
 */
function withRecord(recent, game) {
  const sgf = recordOf(recent, game.round);
  return sgf ? { ...game, round: { ...game.round, sgf } } : game;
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
 * @param {RecentGame[]} recent
 * @param {Played} played
 * @param {number} date
 */
export function withKept(recent, played, date) {
  const isOutdone = recent.some((game) => continues(game, played) && !isSameGame(game, played));
  const isCopy = played.kind === 'trial' && played.isCopy;
  if (isOutdone || isCopy || !personHasMoved(played.round)) return recent;
  const others = recent.filter((game) => !continues(played, game) && !isSameGame(played, game));
  // The oldest makes room, and no more: after a backup the list may be longer.
  const room = Math.max(MOST_RECENT_GAMES, recent.length) - 1;
  return newestFirst([{ ...played, date }, ...others.slice(0, room)]);
}

/** @param {Trial} trial  Where it came from matters only to the tab that has it open. */
const bare = ({ origin, ...trial }) => trial;

/**
 * A trial is kept at every step, since its tab may simply be closed.
 * @param {Games} before
 * @param {Games} after
 * @param {boolean} isEdit  Whether the trial was altered, and not left for another game.
 * @param {number} date
 */
export function recentWithTrial(before, after, isEdit, date) {
  let { recent } = after;
  if (before.outside === after.outside) return recent;
  const [left, entered] = [before.outside, after.outside].map((game) =>
    game?.kind === 'trial' ? withRecord(recent, game) : undefined,
  );
  if (left && isEdit) recent = recent.filter((game) => !isSameGame(game, left));
  else if (left && !recent.some((game) => continues(game, left)))
    recent = withKept(recent, bare(left), date);
  return entered ? withKept(recent, bare(entered), date) : recent;
}

/** @param {Rules} rules @param {RecentGame[]} ours @param {RecentGame[]} theirs */
export function mergeRecent(rules, ours, theirs) {
  /** @param {RecentGame} game @param {RecentGame} other */
  function outdoes(game, other) {
    if (game.kind !== 'match' || !isSameGame(game, other)) return continues(game, other);
    const [isOver, isOtherOver] = [game, other].map(({ round }) => rules.replay(round).result > 0);
    return isOver || (!isOtherOver && game.date >= other.date);
  }
  const added = theirs
    .slice(0, MOST_AFTER_MERGING)
    .filter((game) => !ours.some((own) => outdoes(own, game)));
  const kept = ours.flatMap((own) => {
    const rival = added.find((game) => outdoes(game, own));
    if (!rival) return own;
    // One round that went two ways in two browsers counts once. The other way stays, unscored.
    return continues(rival, own) ? [] : { ...own, kind: /** @type {const} */ ('trial') };
  });
  return newestFirst([...kept, ...added]).slice(0, MOST_AFTER_MERGING);
}
