// Vanishing: each player has three marks, and a fourth removes the oldest.
import { say } from '../ui/words.js';
import { MARK_LETTERS } from './marks.js';

/** @import { Position } from '../engine/rules.js' */

/**
 * @typedef {object} Own  What core/games/vanishing adds to a position.
 * @property {number[]} leaving  The cells that the next two moves will empty, or -1 for none.
 * @property {number} movesLeft  How many more moves may be made before the round is a draw.
 */

const FEW_MOVES_LEFT = 10;

/** @param {Position} position */
const ownOf = (position) => /** @type {Position & Own} */ (position);

/** @type {import('./game.js').GameKind} */
export const vanishing = {
  name: 'vanishing',
  order: 2,
  note: 'vanishingNote',
  rules: 'vanishingRules',
  diagram: { cells: 'X.O .XO .OX', fading: [0, 7] },
  board: 'vanishing',
  plays: ({ variant }) => variant === 'vanishing',
  reusesCells: true,

  situation(position) {
    const { leaving, movesLeft, turn } = ownOf(position);
    if (movesLeft <= FEW_MOVES_LEFT) return say('movesToDraw', { n: movesLeft });
    return say(leaving[0] < 0 ? 'threeMarks' : 'paleGoes', { mark: MARK_LETTERS[turn] });
  },

  ending: () => say('sixtyMoves'),

  refusal: (position, cell) => (cell === ownOf(position).leaving[0] ? say('stillThere') : ''),

  decorations(position) {
    const fading = position.result ? [] : ownOf(position).leaving;
    return { fading, describe: (cell) => (cell === fading[0] ? say('goesNext') : '') };
  },
};
