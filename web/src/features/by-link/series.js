// A game by link: each player makes one move, and sends the whole game back. Pure transitions.
import { X } from '../../engine/engine.js';
import { continues, isSameGame } from '../../game/recent.js';
import { otherMark, withResult } from '../../game/round.js';

/**
 * @import { Position } from '../../engine/engine.js'
 * @import { LinkMode } from '../../game/mode.js'
 * @import { RecentGame } from '../../game/recent.js'
 * @import { Round } from '../../game/round.js'
 */

/**
 * The inviter is X and starts, under the name that they have in their own match.
 * @param {Round} round  Gives the board.
 * @param {Round} own
 * @param {number} seed
 * @returns {LinkMode}
 */
export function invite({ rows, columns, run }, own, seed) {
  const name = own.names[(own.opponent === 'friend' ? X : own.side) - 1];
  return {
    kind: 'link',
    round: {
      rows,
      columns,
      run,
      first: X,
      moves: [],
      undone: [],
      names: [name, ''],
      opponent: 'friend',
      side: X,
      seed,
    },
    score: [0, 0, 0],
    isSent: false,
  };
}

/**
 * Either player may start it: both get the same round.
 * @param {LinkMode} mode
 * @param {number} result
 * @returns {LinkMode}
 */
export const rematch = ({ round, score }, result) => ({
  kind: 'link',
  round: { ...round, first: otherMark(round.first), moves: [] },
  score: withResult(score, result),
  isSent: false,
});

/**
 * Whether the friend is waiting for a link.
 * @param {LinkMode} mode
 * @param {Position} position
 */
export const mustSend = ({ round, isSent }, { turn }) => !isSent && turn !== round.side;

/** @param {LinkMode} mode */
export const roundsPlayed = ({ score }) => score[0] + score[1] + score[2];

/**
 * What this browser has seen of the same game, in any round.
 * @param {RecentGame[]} recent
 * @param {LinkMode} mode
 */
const seenOf = (recent, mode) =>
  recent
    .filter((game) => game.kind === 'link')
    .filter((game) => game.round.seed === mode.round.seed);

/**
 * The furthest that this browser has seen the game go, if that is further than this.
 * @param {RecentGame[]} recent
 * @param {LinkMode} mode
 * @returns {LinkMode | undefined}
 */
export function newerThan(recent, mode) {
  /** @param {LinkMode} one @param {LinkMode} other */
  const lead = (one, other) =>
    roundsPlayed(one) - roundsPlayed(other) || one.round.moves.length - other.round.moves.length;
  return seenOf(recent, mode)
    .filter(
      (game) =>
        lead(game, mode) > 0 && (roundsPlayed(game) > roundsPlayed(mode) || continues(game, mode)),
    )
    .sort((one, other) => lead(other, one))[0];
}

/**
 * A link is for the player who moves next, unless this browser made it.
 * @param {RecentGame[]} recent
 * @param {LinkMode} mode  As the link has it.
 * @returns {LinkMode}
 */
export function recognise(recent, mode) {
  const seen = seenOf(recent, mode);
  const same = seen.find((game) => isSameGame(game, mode));
  const { side } = (same ?? mode).round;
  // A name given after the last sending has not been to the friend and back.
  const names = mode.round.names.map((name, index) => name || (seen[0]?.round.names[index] ?? ''));
  return { ...mode, round: { ...mode.round, names, side }, isSent: same?.isSent ?? mode.isSent };
}
