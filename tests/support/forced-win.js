/**
 * Whether the player to move can force a win by threats. It shares no code with the engine. The
 * defender may play anywhere, so a win that it finds is real, though it does not find them all.
 * @param {number} quietMoves  How many of the attacker's moves may leave the defender a choice.
 */
export function hasForcedWin({ rows, columns, run, first, moves }, quietMoves) {
  const board = Array(rows * columns).fill(0);
  const moverOf = (index) => (index % 2 ? 3 - first : first);
  const [attacker, defender] = [moverOf(moves.length), moverOf(moves.length + 1)];
  const lines = linesOf(rows, columns, run).map((cells) => ({ cells, marks: [run, 0, 0] }));
  const through = board.map((_, cell) => lines.filter(({ cells }) => cells.includes(cell)));
  const isEmpty = (cell) => board[cell] === 0;

  function put(cell, mark) {
    for (const { marks } of through[cell]) {
      marks[board[cell]]--;
      marks[mark]++;
    }
    board[cell] = mark;
  }

  /** The empty cells of the lines that a player would complete with just so many marks. */
  function lacking(player, count) {
    const cells = new Set();
    for (const line of lines) {
      const { marks } = line;
      if (marks[player] !== run - count || marks[3 - player] > 0) continue;
      for (const cell of line.cells.filter(isEmpty)) cells.add(cell);
    }
    return [...cells];
  }

  function after(cell, player, judge) {
    put(cell, player);
    const answer = judge();
    put(cell, 0);
    return answer;
  }

  function attackWins(quiet) {
    if (lacking(attacker, 1).length > 0) return true;
    const blocks = lacking(defender, 1);
    const threats = [...lacking(attacker, 2), ...(quiet > 0 ? lacking(attacker, 3) : [])];
    const tried = blocks.length > 0 ? blocks : [...new Set(threats)];
    return tried.some((cell) => after(cell, attacker, () => defenceFails(quiet)));
  }

  function defenceFails(quiet) {
    if (lacking(defender, 1).length > 0) return false;
    const [block] = lacking(attacker, 1);
    if (block !== undefined) return after(block, defender, () => attackWins(quiet));
    if (quiet === 0 || !board.includes(0)) return false;
    const likeliestFirst = new Set([...lacking(attacker, 2), ...board.keys()]);
    const replies = [...likeliestFirst].filter(isEmpty);
    return replies.every((cell) => after(cell, defender, () => attackWins(quiet - 1)));
  }

  for (const [index, cell] of moves.entries()) put(cell, moverOf(index));
  return attackWins(quietMoves);
}

/** Every `run` cells in a row. */
function linesOf(rows, columns, run) {
  const lines = [];
  for (let cell = 0; cell < rows * columns; cell++) {
    for (const [down, across] of [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ]) {
      const lastRow = Math.floor(cell / columns) + (run - 1) * down;
      const lastColumn = (cell % columns) + (run - 1) * across;
      if (lastRow >= rows || lastColumn < 0 || lastColumn >= columns) continue;
      lines.push(Array.from({ length: run }, (_, step) => cell + step * (down * columns + across)));
    }
  }
  return lines;
}
