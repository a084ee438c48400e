// A match is the player's own run of rounds, with its settings. Pure transitions.
//
// A round belongs to the people who began it: other people get a new one. Its result joins their
// stored score only when it leaves the board, and until then is added for display. So Undo takes it
// off again.

import { O, X } from '../engine/rules.js';
import { otherMark } from '../games/marks.js';
import { boardKey, mustXStart } from './boards.js';
import { GUESTS } from './roster.js';
import { personHasMoved, restarted } from './round.js';
import { newSeed } from './seed.js';

/**
 * @import { Board, Rules } from '../engine/rules.js'
 * @import { Opponent, Round } from './round.js'
 * @typedef {typeof FIRST_RULES[number]} FirstRule
 * @typedef {Round & { people: string[], isReturn?: boolean }} MatchRound
 *   A return round repeats the opening of the one before, with the sides changed.
 * @typedef {Partial<Board & { opponent: Opponent, side: number, isFair: boolean }>} Setup
 *
 * @typedef {object} Match
 * @property {MatchRound} round
 * @property {string[]} pair  The people who are X and O when two play.
 * @property {string} lone  The person who plays the computer.
 * @property {FirstRule} firstRule
 * @property {boolean} begun  Whether the names form has given way to the stats.
 * @property {number} [date]  Of the round's latest move.
 * @property {boolean} [hasOldGuests]  Only a match that migrations.js has yet to finish has this.
 * @property {number} [replaced]  The seed of an unfinished round that Undo would bring back.
 */

export const FIRST_RULES = /** @type {const} */ (['random', 'alternate', 'x', 'o']);

/** @param {number} seed */
const drawnMark = (seed) => (seed % 2 ? O : X);

/** @returns {Match} */
export function newMatch() {
  const [seed, pair] = [newSeed(), GUESTS];
  return {
    round: {
      ...{ rows: 3, columns: 3, run: 3, first: drawnMark(seed), moves: [], undone: [] },
      ...{ names: ['', ''], opponent: 'friend', side: X, seed, people: pair },
    },
    pair,
    lone: pair[0],
    firstRule: 'random',
    begun: false,
  };
}

/**
 * Who is X and who is O. The computer's seat holds its level.
 * @param {Pick<Match, 'pair' | 'lone'>} match
 * @param {Pick<Round, 'opponent' | 'side'>} setup
 */
export function seatsFor({ pair, lone }, { opponent, side }) {
  if (opponent === 'friend') return pair;
  return side === X ? [lone, opponent] : [opponent, lone];
}

/**
 * The match with a round on the board, and with that round's people as its own.
 * @param {Match} match
 * @param {MatchRound} round
 * @returns {Match}
 */
export function seated(match, round) {
  const { people, opponent, side } = round;
  if (opponent !== 'friend') return { ...match, round, lone: people[side - 1] };
  // One of the two goes on alone, unless the computer's opponent is someone else anyway.
  const hasLeft = match.pair.includes(match.lone) && !people.includes(match.lone);
  return { ...match, round, pair: people, lone: hasLeft ? people[0] : match.lone };
}

/** @param {Match} match @param {number} seed */
function nextStarter({ firstRule, round }, seed) {
  if (firstRule === 'x') return X;
  if (firstRule === 'o') return O;
  if (!personHasMoved(round)) return round.first; // that round was never played
  return firstRule === 'alternate' ? otherMark(round.first) : drawnMark(seed);
}

/**
 * Its names are still to be filled in.
 * @param {Rules} rules
 * @param {Match} match
 * @param {Setup & { people?: string[] }} changes
 * @returns {MatchRound}
 */
export function nextRound(rules, match, changes, seed = newSeed()) {
  const { step, opening, isReturn, isFair, ...setup } = { ...match.round, ...changes };
  const people = changes.people ?? seatsFor(match, setup);
  const round = { ...setup, people, names: ['', ''], seed, moves: [], undone: [] };
  if (!mustXStart(rules, setup)) return { ...round, first: nextStarter(match, seed) };
  const changesSides = Object.keys(changes).length === 0 && personHasMoved(match.round);
  const seats = changesSides && { people: [...people].reverse(), side: otherMark(setup.side) };
  return { ...round, ...seats, first: X };
}

/**
 * A new round, from marks that the engine rates even. Each opening is played once from each side.
 * @param {Rules} rules
 * @param {MatchRound} round
 * @param {MatchRound} previous
 * @returns {MatchRound}
 */
export function withFairOpening(rules, round, previous) {
  const takeTurns = mustXStart(rules, round);
  const people = takeTurns ? [...previous.people].reverse() : previous.people;
  const isAlike = boardKey(round) === boardKey(previous) && `${round.people}` === `${people}`;
  if (isAlike && previous.opening && !previous.isReturn && personHasMoved(previous)) {
    const { first, moves } = restarted(previous, takeTurns ? X : otherMark(previous.first));
    return { ...round, first, moves, opening: moves.length, isReturn: true };
  }
  const moves = rules.fairOpening(round, round.seed);
  return moves.length > 0 ? { ...round, moves, opening: moves.length } : round;
}

/**
 * The rule applies at once unless that would spoil a round.
 * @param {Rules} rules
 * @param {Match} match
 * @param {FirstRule} firstRule
 * @returns {Match}
 */
export function changeFirstRule(rules, match, firstRule) {
  const changed = { ...match, firstRule };
  const { round } = match;
  const first = nextStarter(changed, round.seed);
  const isFixed = personHasMoved(round) || round.isReturn || mustXStart(rules, round);
  if (isFixed || first === round.first) return changed;
  return { ...changed, round: restarted(round, first) };
}
