// What a search has found, in words and signs. A proof names a result. An estimate is a percentage.

import { chanceOf } from '../../engine/engine.js';
import { DRAW, O, X } from '../../engine/rules.js';
import { MARK_LETTERS } from '../../games/marks.js';
import { resultFor } from '../../model/round.js';
import { say } from '../../ui/words.js';

/**
 * @import { Badge } from '../../board/cells.js'
 * @import { Analysis, Variation } from '../../engine/engine.js'
 * @import { Position } from '../../engine/rules.js'
 *
 * @typedef {object} Standing
 * @property {number} result  X, O or DRAW under best play, or 0 if that is not proven.
 * @property {number} percent  X's chance.
 * @property {string} text
 */

const SIGNS = { win: '▲', draw: '◆', loss: '▼', '': '' };

/** @param {number} result @param {number} [moves] @param {boolean} [isExact] @returns {Standing} */
export function provenStanding(result, moves, isExact) {
  const word = !moves ? 'provenWin' : isExact ? 'task' : 'winsAtMost';
  const text =
    result === DRAW ? say('provenDraw') : say(word, { mark: MARK_LETTERS[result], n: moves });
  return { result, percent: { [X]: 100, [O]: 0 }[result] ?? 50, text };
}

/** @param {Variation} variation @param {number} mover @returns {Standing} */
export function standingOf({ value, score, moves, isExact }, mover) {
  if (value) return provenStanding(resultFor(value, mover), moves, isExact);
  // Only a proof is certain.
  const chance = Math.round(1 + 98 * chanceOf(score));
  const text = say('estimate', { mark: MARK_LETTERS[mover], percent: chance });
  return { result: 0, percent: mover === X ? chance : 100 - chance, text };
}

/** An estimate is told of whoever is ahead. @param {Standing} standing @param {Position} position */
export function summaryOf({ result, percent, text }, position) {
  if (result === DRAW && !position.result) return say('isDrawn');
  const mark = MARK_LETTERS[percent < 50 ? O : X];
  return result
    ? `${text}.`
    : say('estimated', { mark, percent: Math.max(percent, 100 - percent) });
}

/**
 * The best three are numbered. In a solved game every cell has its value.
 * @param {Analysis} analysis
 * @param {number} mover
 */
export const badgesOf = ({ variations, worths }, mover) =>
  worths.map((worth, cell) => {
    const rank = variations.findIndex(({ cells }) => cells[0] === cell) + 1;
    const variation = variations[rank - 1];
    const { value } = variation ?? worth;
    if (!rank && !value) return undefined;
    const { marks } = worth;
    const counted =
      marks && (value === 'win' || value === 'loss') && say(`${value}In`, { n: marks });
    const standing = variation && standingOf(variation, mover);
    /** @type {Badge} */
    const badge = {
      sign: (rank || '') + SIGNS[value],
      text: counted || (worth.value ? say(worth.value) : standing.text),
      note: value ? '' : `${mover === X ? standing.percent : 100 - standing.percent}%`,
      rank,
      tone: value,
    };
    return badge;
  });
