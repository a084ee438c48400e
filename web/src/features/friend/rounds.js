// The rounds of a series. Each follows from the series and the chosen game, so both players get the same.

import { O, X } from '../../engine/rules.js';
import { otherMark } from '../../games/marks.js';
import { mustXStart } from '../../model/boards.js';
import { inviterOf, roundsPlayed } from '../../model/outside.js';
import { roundOf, starterOf } from '../../model/round.js';
import { seedOf } from '../../model/seed.js';

/**
 * @import { Board, Rules } from '../../engine/rules.js'
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Round } from '../../model/round.js'
 * @typedef {Board & { isFair?: boolean }} Chosen
 */

/**
 * A round's players, in the seats that another gives the inviter and the guest.
 * @param {Round} players
 * @param {number} inviter
 */
export function seatsOf(players, inviter) {
  const { names, people, side, seed } = players;
  const stay = inviter === inviterOf(players);
  return {
    names: stay ? names : [...names].reverse(),
    people: stay ? people : people && [...people].reverse(),
    side: stay ? side : otherMark(side),
    inviter: inviter === O ? O : undefined,
    seed,
  };
}

/**
 * The inviter is X, unless the game lets only X start. Each fair opening is played from both sides.
 * @param {Rules} rules
 * @param {Chosen} chosen
 * @param {Round} players
 * @param {number} count  Of the rounds before.
 * @param {boolean} inviterStarts
 * @returns {Round}
 */
export function roundAt(rules, chosen, players, count, inviterStarts) {
  const empty = roundOf({ ...chosen, first: X, moves: [] });
  const seed = seedOf(`${players.seed} ${count - (count % 2)}`);
  const moves = chosen.isFair ? rules.fairOpening(empty, seed) : [];
  const opening = moves.length || undefined;
  const isStarterX = starterOf({ first: X, opening }) === X;
  const other = isStarterX === inviterStarts ? X : O;
  const [first, inviter] = mustXStart(rules, empty) ? [X, other] : [other, X];
  return { ...empty, ...seatsOf(players, inviter), moves, opening, first };
}

/**
 * The other player starts it.
 * @param {Rules} rules
 * @param {LinkGame} game
 * @param {Chosen} chosen
 */
export const nextRound = (rules, game, chosen) =>
  roundAt(
    rules,
    chosen,
    game.round,
    roundsPlayed(game) + 1,
    starterOf(game.round) !== inviterOf(game.round),
  );
