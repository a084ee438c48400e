// Prints the figures of tests/docs/figures.md. Run it through `make bench`, on an idle machine.
import { execFileSync } from 'node:child_process';
import { createEngine } from '../../web/src/engine/engine.js';
import { seeded } from '../support/random.js';
import { reviewFully } from '../support/review.js';
import { loadWasm, wasmBytes } from '../support/wasm.js';

const c = await loadWasm();
const engine = await createEngine(await WebAssembly.compile(wasmBytes)); // with a real clock
const LEVELS = ['', 'Easy', 'Medium', 'Hard', 'Expert'];
const numbersOf = (board) => board.split(/\D/).map(Number);
const print = (first, ...rest) =>
  console.log(first.padEnd(18) + rest.map((cell) => `${cell}`.padStart(12)).join(''));

function timed(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

function benchSolver() {
  print('Solver', 'result', 'nodes', 'wasm ms', 'native ms', 'ratio');
  for (const board of [
    '3x3 3',
    '4x4 4',
    '5x5 4',
    '5x5 5',
    '6x6 5',
    '7x7 5',
    '8x4 4',
    '3x4 3',
    '4x4 3',
    '6x5 4',
  ]) {
    const [rows, columns, run] = numbersOf(board);
    c.ttt_new(rows, columns, run, 1);
    const result = ['unproven', 'starter', 'other', 'draw'][c.ttt_solve(2 ** 31 - 1)];
    let [runs, total] = [0, 0];
    for (; total < 500; runs++) total += timed(() => c.ttt_solve(2 ** 31 - 1))[1];
    const [nodes, native] = `${execFileSync('build/solve', board.split(/\D/))}`
      .split(' ')
      .map(Number);
    const isSameWork = c.ttt_solve(nodes) !== 0 && c.ttt_solve(nodes - 1) === 0;
    if (!isSameWork) throw new Error(`wasm and native differ on ${board}`);
    print(
      board,
      result,
      nodes,
      (total / runs).toFixed(3),
      native.toFixed(3),
      (total / runs / native).toFixed(2),
    );
  }
}

/** Expert as the page plays it, from a position on. Returns the slowest move's time. */
function slowestMove(game, seed, moves) {
  let slowest = 0;
  for (let move = 0; move < moves; move++) {
    const [cell, ms] = timed(() => engine.thinkByClock(game, 'expert', seed));
    if (cell < 0) break;
    game.moves.push(cell);
    slowest = Math.max(slowest, ms);
  }
  return slowest;
}

function benchSlowestMove() {
  print('\nExpert', 'slowest ms');
  for (const board of [
    '3x3 3',
    '4x4 4',
    '5x5 4',
    '10x10 5',
    '15x15 5',
    '4x6 4',
    '20x20 5',
    '20x20 6',
    '20x20 8',
  ]) {
    const [rows, columns, run] = numbersOf(board);
    const isSmall = rows * columns <= 25;
    const random = seeded(1);
    const times = Array.from({ length: isSmall ? 40 : 6 }, (_, seed) => {
      // Marks scattered over a big board give the search the most cells to look at.
      const marks = isSmall ? seed % 4 : 2 + (seed * rows) / 2;
      const cells = Array.from({ length: marks }, () => random(rows * columns));
      const game = { rows, columns, run, first: 1, moves: [...new Set(cells)] };
      return slowestMove(game, seed, isSmall ? 25 : 2);
    });
    print(board, Math.max(...times).toFixed(0));
  }
}

function benchCoach() {
  print('\nSlowest ms', 'hint', 'analysis', 'review');
  for (const board of ['15x15 5', '20x20 6', '20x20 8']) {
    const [rows, columns, run] = numbersOf(board);
    const game = { rows, columns, run, first: 1, moves: [] };
    const slowest = [0, 0, 0];
    for (let move = 1; move <= 12; move++) {
      game.moves.push(engine.think(game, 'hard', move));
      if (move % 4 > 0) continue;
      [
        () => engine.hint(game),
        () => engine.analyse(game, 2000),
        () => reviewFully(game, 0),
      ].forEach((task, index) => {
        slowest[index] = Math.max(slowest[index], timed(task)[1]);
      });
    }
    print(board, ...slowest.map((ms) => ms.toFixed(0)));
  }
}

function playOut(columns, levelOf, seed) {
  while (c.ttt_check() === 0) {
    const cell = c.ttt_think(levelOf(c.ttt_turn()), seed);
    c.ttt_move(Math.floor(cell / columns), cell % columns);
  }
  return c.ttt_check();
}

function benchLadder() {
  const boards = ['3x3 3', '4x4 4', '5x5 4', '10x10 5', '15x15 5'];
  print('\nWon-drawn-lost', ...boards);
  for (const level of [2, 3, 4]) {
    const scores = boards.map((board) => {
      const [rows, columns, run] = numbersOf(board);
      const counts = [0, 0, 0, 0];
      for (let game = 0; game < (level === 4 && rows > 5 ? 40 : 400); game++) {
        c.ttt_new(rows, columns, run, 1 + (game % 2));
        counts[playOut(columns, (mark) => (mark === 1 ? level : level - 1), game)]++;
      }
      return `${counts[1]}-${counts[3]}-${counts[2]}`;
    });
    print(`${LEVELS[level]} v ${LEVELS[level - 1]}`, ...scores);
  }
}

benchSolver();
benchSlowestMove();
benchCoach();
benchLadder();
