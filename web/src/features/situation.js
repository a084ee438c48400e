// Each game's rule, said as it comes up.
import { DRAW, O, X } from '../engine/engine.js';
import { goalName, isPlain, MARK_LETTERS, smallBoardName } from '../model/labels.js';
import { otherMark } from '../model/round.js';
import { capitalised, say } from '../ui/words.js';

/**
 * @import { Position, SmallBoards } from '../engine/engine.js'
 * @import { Round } from '../model/round.js'
 * @import { Word } from '../ui/words.js'
 * @import { Change, State } from './feature.js'
 */

const FEW_MOVES_LEFT = 10;

/** @param {SmallBoards} boards @param {number} turn */
const whereToPlay = ({ target }, turn) =>
  say(target < 0 ? 'playsAnywhere' : 'playsIn', {
    mark: MARK_LETTERS[turn],
    board: smallBoardName(Math.max(target, 0)),
  });

/** @param {Round} round @param {Position} position @param {SmallBoards} boards */
function ultimateLine({ moves }, { turn }, boards) {
  if (moves.length === 0) return say('ultimateStart');
  const isWon = boards.results[boards.homes[moves[moves.length - 1]]] === otherMark(turn);
  const square = say(/** @type {Word} */ (`square${Math.max(boards.target, 0)}`));
  const values = { other: MARK_LETTERS[otherMark(turn)], square };
  const cause = say(boards.target < 0 ? 'sentToClosed' : 'tookSquare', values);
  return `${isWon ? say('wonBoard', values) : cause} ${whereToPlay(boards, turn)}`;
}

/** Why the last move's long line did not win, if it made one. @param {Position} position */
export function overlineIn({ lines, run }) {
  const overline = lines?.find(({ length, wins }) => length > run && !wins);
  return overline ? say('overline', { n: overline.length }) : '';
}

/** The line under the turn, for a round in play. Everyone knows how to win on 3x3. @param {Round} round @param {Position} position */
export function situationIn(round, position) {
  const { boards, leaving, movesLeft = Infinity, turn } = position;
  if (boards) return ultimateLine(round, position, boards);
  if (movesLeft <= FEW_MOVES_LEFT) return say('movesToDraw', { n: movesLeft });
  if (leaving) return say(leaving[0] < 0 ? 'threeMarks' : 'paleGoes', { mark: MARK_LETTERS[turn] });
  return (
    overlineIn(position) || (isPlain(position) ? '' : say('goal', { goal: goalName(position) }))
  );
}

/** The same for a round that has ended. @param {Position} position @param {number[]} [score]  With this round. */
export function endingIn({ boards, leaving, strikes, result }, score) {
  if (strikes.length > 0) return score ? say('victory', { n: score[result - 1] }) : '';
  if (!boards) return leaving && result === DRAW ? say('sixtyMoves') : '';
  const [x, o] = [X, O].map((mark) => boards.results.filter((each) => each === mark).length);
  return say('byBoards', { x, o });
}

/** Why a tap did nothing, where the board does not make that plain. @param {State} state @param {Round} round @param {number} cell @returns {Change | undefined} */
export function refusalOf({ engine }, round, cell) {
  const { boards, leaving, names, turn } = engine.read(round);
  const { refusal } = engine.readCell(round, names[cell]);
  if (cell === leaving?.[0]) return { notice: () => say('stillThere') };
  if (!boards || !refusal) return;
  return { notice: () => `${capitalised(say(refusal))}. ${whereToPlay(boards, turn)}` };
}
