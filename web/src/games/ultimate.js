// Ultimate: nine small boards, in which each move chooses the board of the next.
import { DRAW, O, X } from '../engine/rules.js';
import { capitalised, say } from '../ui/words.js';
import { MARK_LETTERS, otherMark } from './marks.js';

/**
 * @import { Position } from '../engine/rules.js'
 * @import { Word } from '../ui/words.js'
 * @import { SmallBoards } from './game.js'
 */

/** What core/games/ultimate adds to a position. @param {Position} position */
const boardsOf = (position) => /** @type {Position & { boards: SmallBoards }} */ (position).boards;

/** Any board, which is -1, is never named. @param {number} board */
const boardName = (board) => say(/** @type {Word} */ (`board${Math.max(board, 0)}`));

/** @param {Position} position */
function whereToPlay(position) {
  const { target } = boardsOf(position);
  const values = { mark: MARK_LETTERS[position.turn], board: boardName(target) };
  return say(target < 0 ? 'playsAnywhere' : 'playsIn', values);
}

/** @param {Position} position */
function boardsWon(position) {
  const { results } = boardsOf(position);
  const [x, o] = [X, O].map((mark) => results.filter((each) => each === mark).length);
  return { x, o };
}

/** @param {Position} position @param {number} cell */
function describe(position, cell) {
  const { homes, results, targets } = boardsOf(position);
  const board = boardName(homes[cell]);
  const result = results[homes[cell]];
  if (result)
    return say(result === DRAW ? 'boardFull' : 'boardWon', { board, mark: MARK_LETTERS[result] });
  if (!position.legal.includes(cell)) return board;
  const target = boardName(targets[cell]);
  return say(targets[cell] < 0 ? 'sendsAnywhere' : 'sendsTo', { board, target });
}

/** @type {import('./game.js').GameKind} */
export const ultimate = {
  name: 'ultimate',
  order: 3,
  note: 'ultimateNote',
  rules: 'ultimateRules',
  diagram: {
    cells:
      '....O...X ....X...O ......... O.......X .X....... ..O....O. .O...X..O .X.....X. ...O..O..',
    boards: { results: [X, 0, 0, 0, O] },
  },
  board: 'ultimate',
  plays: ({ variant }) => variant === 'ultimate',
  hopelessScore: -950,

  situation(position, lastMove) {
    if (lastMove === undefined) return say('ultimateStart');
    const { results, homes, target } = boardsOf(position);
    const mover = otherMark(position.turn);
    const square = say(/** @type {Word} */ (`square${Math.max(target, 0)}`));
    const sent = target < 0 ? 'sentToClosed' : 'tookSquare';
    const cause = results[homes[lastMove]] === mover ? 'wonBoard' : sent;
    const count = say('boardsWon', boardsWon(position));
    return `${say(cause, { other: MARK_LETTERS[mover], square })} ${whereToPlay(position)} ${count}`;
  },

  ending: (position) => say('byBoards', boardsWon(position)),

  explainWin(moves, after) {
    const end = after(moves);
    return end.strikes.length === 0 ? say('winsByBoards', boardsWon(end)) : '';
  },

  refusal: (position, _, refusal) =>
    refusal && `${capitalised(say(refusal))}. ${whereToPlay(position)}`,

  decorations: (position) => ({
    boards: boardsOf(position),
    describe: (cell) => describe(position, cell),
  }),
};
