// A game by link: each player makes one move, and sends the whole game back. Pure transitions.
import { X } from '../../engine/engine.js';
import { continues, isSameGame } from '../../game/recent.js';
import { otherMark, withResult } from '../../game/round.js';

/**
 * @import { LinkGame } from '../../game/outside.js'
 * @import { RecentGame } from '../../game/recent.js'
 * @import { Round } from '../../game/round.js'
 */

/**
 * The inviter is X and starts, under the name that they have in their own match.
 * @param {Round} round  Gives the board.
 * @param {Round} own
 * @param {number} seed
 * @returns {LinkGame}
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
 * @param {LinkGame} linked
 * @param {number} result
 * @returns {LinkGame}
 */
export const rematch = ({ round, score }, result) => ({
  kind: 'link',
  round: { ...round, first: otherMark(round.first), moves: [] },
  score: withResult(score, result),
  isSent: false,
});

/** @param {LinkGame} linked */
export const roundsPlayed = ({ score }) => score[0] + score[1] + score[2];

/**
 * What this browser has seen of the same game, in any round.
 * @param {RecentGame[]} recent
 * @param {LinkGame} linked
 */
const seenOf = (recent, linked) =>
  recent
    .filter((game) => game.kind === 'link')
    .filter((game) => game.round.seed === linked.round.seed);

/**
 * The furthest that this browser has seen the game go, if that is further than this.
 * @param {RecentGame[]} recent
 * @param {LinkGame} linked
 * @returns {LinkGame | undefined}
 */
export function newerThan(recent, linked) {
  /** @param {LinkGame} one @param {LinkGame} other */
  const lead = (one, other) =>
    roundsPlayed(one) - roundsPlayed(other) || one.round.moves.length - other.round.moves.length;
  return seenOf(recent, linked)
    .filter(
      (game) =>
        lead(game, linked) > 0 &&
        (roundsPlayed(game) > roundsPlayed(linked) || continues(game, linked)),
    )
    .sort((one, other) => lead(other, one))[0];
}

/**
 * A link is for the player who moves next, unless this browser made it.
 * @param {RecentGame[]} recent
 * @param {LinkGame} linked  As the link has it.
 * @returns {LinkGame}
 */
export function recognise(recent, linked) {
  const seen = seenOf(recent, linked);
  const same = seen.find((game) => isSameGame(game, linked));
  const { side } = (same ?? linked).round;
  // A name given after the last sending has not been to the friend and back.
  const names = linked.round.names.map(
    (name, index) => name || (seen[0]?.round.names[index] ?? ''),
  );
  return {
    ...linked,
    round: { ...linked.round, names, side },
    isSent: same?.isSent ?? linked.isSent,
  };
}
