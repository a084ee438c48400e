// Turning to a page, and a try at its position.

import { readLink } from '../../model/link.js';
import { prefer } from '../../model/preferences.js';
import { play } from '../../model/round.js';
import { judgedRound, missIn, takenBack } from '../judging.js';
import { PAGES } from './pages.js';

/**
 * @import { Reply } from '../../engine/engine.js'
 * @import { Game } from '../../engine/rules.js'
 * @import { Trial } from '../../model/outside.js'
 * @import { Round } from '../../model/round.js'
 * @import { Change, State } from '../feature.js'
 * @import { Miss } from '../judging.js'
 * @import { Own } from './index.js'
 *
 * @typedef {object} Practice
 * @property {number} index  Of the page.
 * @property {Game} start
 * @property {Round} round
 * @property {boolean} [isDone]
 * @property {boolean} [showsHint]
 * @property {boolean} [isRead]  Whether the player has closed the message.
 * @property {Miss} [miss]
 */

/** @param {number} index */
export const pageAddress = (index) => ({ hash: `#learn=${PAGES[index].name}` });

/** @param {State<Own>} state @param {number} index @returns {Change<Own>} */
export function openPage(state, index) {
  const { engine } = state;
  const start = /** @type {Trial} */ (readLink(engine, PAGES[index].position)).round;
  const round = judgedRound(start, engine.replay(start).turn);
  const place = prefer(state, { learn: 'win', idea: PAGES[index].name });
  return { practice: { index, start, round }, ...place, notice: undefined };
}

/** @param {State<Own>} state @param {Partial<Practice>} changes @returns {Change<Own>} */
export const withTry = ({ practice: { index, start, round } }, changes) => ({
  practice: { index, start, round, ...changes },
  notice: undefined,
});

/**
 * @param {State<Own>} state
 * @param {Round} from
 * @param {number} cell
 * @returns {Change<Own> | undefined}
 */
export function tryMove(state, from, cell) {
  const round = play(state.engine, from, cell);
  if (!round) return;
  const isDone = state.engine.replay(round).result === round.side;
  return { ...withTry(state, { round, isDone }), played: round };
}

/** @param {State<Own>} state @param {Reply} reply @returns {Change<Own>} */
export function takeReply(state, reply) {
  const { engine, practice } = state;
  const miss = missIn(practice.round, reply);
  if (miss) return withTry(state, { round: takenBack(engine, practice.round), miss });
  const answered = PAGES[practice.index].aim !== 'hold' && play(engine, practice.round, reply.cell);
  const round = answered || { ...practice.round, moves: [...practice.round.moves] };
  const isDone = !answered || engine.replay(round).result > 0;
  return { ...withTry(state, { round, isDone }), played: round };
}
