// The learner's way from the first empty cell to minimax, and a bot for each step. A bot is whole in
// itself, so that it can be downloaded and run anywhere.

const EMPTY_CELLS = `function emptyCells(board) {
  const cells = [];
  for (const row of ["a", "b", "c"]) {
    for (const column of [0, 1, 2]) {
      if (board[row][column] === " ") cells.push(row + column);
    }
  }
  return cells;
}`;

const WINS = `const LINES = [
  ["a0", "a1", "a2"], ["b0", "b1", "b2"], ["c0", "c1", "c2"],
  ["a0", "b0", "c0"], ["a1", "b1", "c1"], ["a2", "b2", "c2"],
  ["a0", "b1", "c2"], ["a2", "b1", "c0"],
];

function winsAt(board, cell, mark) {
  const counts = (each) => each === cell || board[each[0]][each[1]] === mark;
  return LINES.some((line) => line.every(counts));
}`;

const TAKE_WIN = `  for (const cell of cells) {
    if (winsAt(board, cell, me)) return cell;
  }`;

const BLOCK = `  const other = me === "X" ? "O" : "X";
  for (const cell of cells) {
    if (winsAt(board, cell, other)) return cell;
  }`;

const TAKE_CENTRE = '  if (cells.includes("b1")) return "b1";';

const MINIMAX = `function bot(board, me) {
  const cells = emptyCells(board);
  const values = cells.map((cell) => valueOf(board, cell, me));
  return cells[values.indexOf(Math.max(...values))];
}

function valueOf(board, cell, mark) {
  if (winsAt(board, cell, mark)) return 1;
  const other = mark === "X" ? "O" : "X";
  board[cell[0]][cell[1]] = mark;
  const replies = emptyCells(board);
  let best = replies.length === 0 ? 0 : -1;
  for (const reply of replies) {
    best = Math.max(best, valueOf(board, reply, other));
    if (best === 1) break;
  }
  board[cell[0]][cell[1]] = " ";
  return -best;
}`;

/** @param {...string} ideas  Each is tried before the first empty cell. */
const botWith = (...ideas) =>
  [
    'function bot(board, me) {',
    '  const cells = emptyCells(board);',
    ...ideas,
    '  return cells[0];',
    '}',
  ].join('\n');

/** @param {...string} parts */
const program = (...parts) => `${parts.join('\n\n')}\n`;

export const STEPS = /** @type {const} */ ([
  { name: 'botFirst', code: program(botWith(), EMPTY_CELLS, WINS) },
  { name: 'botWin', code: program(botWith(TAKE_WIN), EMPTY_CELLS, WINS) },
  { name: 'botBlock', code: program(botWith(TAKE_WIN, BLOCK), EMPTY_CELLS, WINS) },
  { name: 'botCentre', code: program(botWith(TAKE_WIN, BLOCK, TAKE_CENTRE), EMPTY_CELLS, WINS) },
  { name: 'botMinimax', code: program(MINIMAX, EMPTY_CELLS, WINS) },
]);
