// Each game's rule, said as it comes up.
import { kindOf } from '../games/index.js';
import { goalName, isPlain } from '../model/labels.js';
import { say } from '../ui/words.js';

/**
 * @import { Position } from '../engine/rules.js'
 * @import { Round } from '../model/round.js'
 * @import { Change, State } from './feature.js'
 */

/**
 * The line under the turn, for a round in play. Everyone knows how to win on 3x3.
 * @param {Round} round
 * @param {Position} position
 */
export function situationIn({ moves }, position) {
  const { situation, remark, note, hasSizes } = kindOf(position);
  if (situation) return situation(position, moves.at(-1));
  if (!hasSizes) return say(note);
  const goal = isPlain(position) ? '' : say('goal', { goal: goalName(position) });
  return remark?.(position) || goal;
}

/**
 * The same for a round that has ended.
 * @param {Position} position
 * @param {number[]} [score]  The score with this round in it.
 */
export function endingIn(position, score) {
  if (position.strikes.length === 0) return kindOf(position).ending?.(position) ?? '';
  return score ? say('victory', { n: score[position.result - 1] }) : '';
}

/**
 * Says why a tap did nothing, where the board does not make that plain.
 * @param {State} state
 * @param {Round} round
 * @param {number} cell
 * @returns {Change | undefined}
 */
export function refusalOf({ rules }, round, cell) {
  const position = rules.read(round);
  const { refusal } = rules.readCell(round, position.names[cell]);
  const notice = () => kindOf(position).refusal?.(position, cell, refusal) ?? '';
  const lit = kindOf(position).refusedBy?.(position, cell);
  return notice() ? { notice: Object.assign(notice, { lit, moves: `${round.moves}` }) } : undefined;
}
