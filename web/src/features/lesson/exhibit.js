// The game as the article would write it, for the lesson to show beside the C. No game is played by it.

/** @type {Record<string, string[]>} */
let board = {
  a: [' ', ' ', ' '],
  b: [' ', ' ', ' '],
  c: [' ', ' ', ' '],
};
let moveCount = 0;
let last = { row: 'a', column: 0 };

let drawAfter = 9;

function turn() {
  return moveCount % 2 === 0 ? 'X' : 'O';
}

/** @param {string} row @param {number} column */
function move(row, column) {
  if (!board[row]?.[column]) return 'off the board';
  if (check() !== 'playing') return 'game over';
  if (board[row][column] !== ' ') return 'taken';

  board[row][column] = turn();
  last = { row, column };
  moveCount++;
  return 'accepted';
}

/** @param {string[]} line */
function allSame(line) {
  return line[0] !== ' ' && line.every((mark) => mark === line[0]);
}

/** @param {{ row: string, column: number }} cell */
function hasLine({ row, column }) {
  const { a, b, c } = board;
  if (allSame(board[row])) return true;
  if (allSame([a[column], b[column], c[column]])) return true;
  if (allSame([a[0], b[1], c[2]])) return true;
  return allSame([a[2], b[1], c[0]]);
}

function check() {
  if (hasLine(last)) return board[last.row][last.column];
  if (moveCount >= drawAfter) return 'draw';
  return 'playing';
}

/**
 * Plays a game on 3x3 from the start.
 * @param {number[]} cells
 * @param {number} [limit]  After so many moves it calls a draw.
 */
export function playExhibit(cells, limit = 9) {
  board = { a: [...'   '], b: [...'   '], c: [...'   '] };
  [moveCount, drawAfter] = [0, limit];
  const answers = cells.map((cell) => move('abc'[Math.floor(cell / 3)], cell % 3));
  return { answer: answers.at(-1), result: check() };
}
