// Renju: five in a row on 15x15, in which X starts, and so has moves that are forbidden.
import { say } from '../ui/words.js';
import { five } from './five.js';

/** @import { Position } from '../engine/rules.js' */

/**
 * @typedef {object} Foul  What core/games/renju adds to a position, for each cell that X may not take.
 * @property {number} cell
 * @property {'overline' | 'doubleFour' | 'doubleThree'} kind
 * @property {number[]} cells  The lines that forbid it.
 */

/** @param {Position} position */
const foulsIn = (position) => /** @type {Position & { forbidden: Foul[] }} */ (position).forbidden;

/** @param {Position} position @param {number} cell */
const foulAt = (position, cell) => foulsIn(position).find((foul) => foul.cell === cell);

/** @type {import('./game.js').GameKind} */
export const renju = {
  name: 'renju',
  order: 6,
  note: 'renjuNote',
  rules: 'renjuRules',
  diagram: { cells: '..... ..X.. .X*X. ..X.. .....' },
  board: 'renju',
  plays: ({ variant }) => variant === 'renju',
  family: five,

  situation(position) {
    if (position.movers.length < 2) return say('renjuSides');
    return say(foulsIn(position).length > 0 ? 'dotsForbidden' : 'renjuGoal');
  },

  explainWin(moves, after) {
    const lastChance = after(moves.slice(0, -2));
    const block = moves[moves.length - 1];
    return foulAt(lastChance, block) ? say('cannotBlock', { cell: lastChance.names[block] }) : '';
  },

  refusal(position, cell, refusal) {
    const foul = refusal === 'forbidden' && foulAt(position, cell);
    return foul ? say(`${foul.kind}Foul`) : '';
  },

  refusedBy: (position, cell) => foulAt(position, cell)?.cells,

  decorations: (position) => ({
    barred: foulsIn(position).map(({ cell }) => cell),
    describe: (cell) => (foulAt(position, cell) ? say('forbiddenToX') : ''),
  }),
};
