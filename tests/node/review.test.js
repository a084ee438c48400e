// Every claim of a review, against searches that share nothing with the engine but the rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';
import { hasForcedWin } from '../support/forced-win.js';
import { seeded } from '../support/random.js';
import { reviewFully } from '../support/review.js';
import { loadWasm } from '../support/wasm.js';

const c = await loadWasm();
const DRAW = 3;
const known = new Map();

function replay({ rows, columns, run, moves }) {
  c.ttt_new(rows, columns, run, 1);
  for (const cell of moves) assert.equal(c.ttt_move(Math.floor(cell / columns), cell % columns), 0);
}

/** The result under best play, and the plies to it. */
function minimax(game, moves) {
  const { rows, columns, run } = game;
  const board = Array(rows * columns).fill(0);
  const place = (cell) => [Math.floor(cell / columns), cell % columns];
  replay({ ...game, moves });
  for (const cell of moves) board[cell] = c.ttt_cell(...place(cell));
  function search() {
    if (c.ttt_check()) return { result: c.ttt_check(), plies: 0 };
    const key = `${columns} ${run} ${board.join('')}`;
    if (known.has(key)) return known.get(key);
    const mover = c.ttt_turn();
    const rank = ({ result, plies }) =>
      result === DRAW ? 0 : (100 - plies) * (result === mover ? 1 : -1);
    let best;
    for (const cell of board.keys()) {
      if (c.ttt_move(...place(cell))) continue;
      board[cell] = mover;
      const { result, plies } = search();
      board[cell] = 0;
      c.ttt_undo();
      if (!best || rank({ result, plies: plies + 1 }) > rank(best))
        best = { result, plies: plies + 1 };
    }
    known.set(key, best);
    return best;
  }
  return search();
}

function checkReview(game, player) {
  const { moves } = game;
  const truth = (step, ...more) => minimax(game, [...moves.slice(0, step), ...more]).result;
  const { results, mistakes, decisive, progress } = reviewFully(game, player);
  assert.equal(progress, 1);
  assert.deepEqual(
    results,
    results.map((_, step) => truth(step)),
  );

  const turns = [...moves.keys()].filter((step) => results[step] !== results[step + 1]);
  const pliesAt = (step, ...more) => minimax(game, [...moves.slice(0, step), ...more]).plies;
  const slower = [...moves.keys()].filter(
    (step) =>
      results[step] === 1 + (step % 2) &&
      !turns.includes(step) &&
      pliesAt(step) <= 3 &&
      pliesAt(step + 1) >= pliesAt(step),
  );
  assert.equal(mistakes.length, Math.min(turns.length + slower.length, 3));
  assert.equal(
    mistakes.filter(({ kind }) => kind !== 'slowerWin').length,
    Math.min(turns.length, 3),
  );
  for (const { step, mover, kind, better } of mistakes) {
    if (kind === 'slowerWin') {
      assert.ok(
        slower.includes(step) &&
          truth(step, better.cell) === mover &&
          pliesAt(step, better.cell) < pliesAt(step),
      );
      continue;
    }
    assert.ok(turns.includes(step) && mover === 1 + (step % 2));
    const isFinal = step === turns.at(-1) && engine.replay(game).result > 0;
    const loss = isFinal ? 'lostGame' : 'allowedWin';
    assert.equal(kind, results[step + 1] === DRAW ? 'missedWin' : loss);
    assert.equal(truth(step, better.cell), results[step]);
    assert.equal(better.value, results[step] === DRAW ? 'draw' : 'win');
  }
  const owners = mistakes.map(({ mover }) => mover === player);
  assert.deepEqual(owners, [...owners].sort().reverse());
  if (results.at(-1) !== DRAW && turns.length > 0) assert.equal(decisive.step, turns.at(-1));

  const { result, plies } = minimax(game, moves);
  if (result === DRAW || plies === 0) return;
  const line = engine.winningLine(game, result);
  assert.deepEqual(
    [line.cells.length, engine.winLength(game, result).moves],
    [plies, Math.ceil(plies / 2)],
  );
  const end = engine.read({ ...game, moves: [...moves, ...line.cells] });
  assert.deepEqual([end.result, end.winning], [result, line.winning]);
}

test('in every 3x3 position, all that a review says is true', () => {
  const seen = new Set();
  (function walk(moves) {
    const game = { rows: 3, columns: 3, run: 3, first: 1, moves };
    const { refusal, marks } = engine.read(game);
    if (refusal || seen.has(`${marks}`)) return;
    seen.add(`${marks}`);
    checkReview(game, seen.size % 3);
    for (const cell of marks.keys()) walk([...moves, cell]);
  })([]);
  assert.equal(seen.size, 5478);
});

function casualGame(board, seed, longest = Infinity) {
  const game = { ...board, first: 1, moves: [] };
  while (engine.replay(game).turn && game.moves.length < longest)
    game.moves.push(engine.think(game, seed % 2 ? 'easy' : 'medium', seed));
  return game;
}

test('and so it is in sampled games on 3x4', () => {
  const random = seeded(4);
  for (let seed = 0; seed < 100; seed++)
    checkReview(casualGame({ rows: 3, columns: 4, run: 3 }, seed, 3 + random(12)), seed % 3);
});

test('on big boards it fills in from the end, and calls no losing move better', () => {
  let punished = 0;
  for (const [seed, run] of [5, 5, 4, 6].entries()) {
    const game = casualGame({ rows: 11, columns: 11, run }, seed, 40);
    const stages = [];
    const { mistakes, results } = reviewFully(game, 0, (stage) => stages.push(stage));
    const shares = stages.map(({ progress }) => progress);
    assert.ok(shares.length > 2 && shares.at(-1) === 1 && shares[0] < 0.5);
    assert.equal(stages[1].leads[0], undefined);
    assert.ok(mistakes.length > 0 || results[0] === results.at(-1));
    for (const { step, mover, better } of mistakes) {
      const playing = (cell) => ({ ...game, moves: [...game.moves.slice(0, step), cell] });
      punished += hasForcedWin(playing(game.moves[step]), 1);
      if (!better) continue;
      assert.notEqual(better.cell, game.moves[step]);
      assert.ok(!hasForcedWin(playing(better.cell), 1), `game ${seed}, move ${step + 1}`);
      // The solver sees longer wins, so it must agree too.
      replay(playing(better.cell));
      assert.notEqual(c.ttt_solve(100000), 3 - mover);
    }
  }
  assert.ok(punished > 0, 'the search by threats sees what was wrong with some of the mistakes');
});

test('on a big board, an overlooked five is the better move', () => {
  const moves = [112, 0, 113, 1, 114, 2, 115, 3, 200, 4];
  const { decisive } = reviewFully({ rows: 15, columns: 15, run: 5, first: 1, moves }, 1);
  assert.deepEqual([decisive.step, decisive.kind, decisive.better.value], [8, 'lostGame', 'win']);
  assert.ok([111, 116].includes(decisive.better.cell));
});
