import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from '../../web/src/engine/engine.js';
import { after, DRAW, O, X } from '../../web/src/engine/rules.js';
import { engine, rules, rulesBytes } from '../support/engine.js';
import { seeded } from '../support/random.js';
import { loadWasm } from '../support/wasm.js';

const game = (moves, rows = 3, columns = 3, run = 3) => ({ rows, columns, run, first: X, moves });

test('a position crosses whole', () => {
  const { lines, ...position } = engine.read(game([3, 0, 6, 1, 9], 3, 4));
  assert.deepEqual(position, {
    refusal: '',
    turn: 0,
    result: X,
    movers: [X, O, X, O, X],
    rows: 3,
    columns: 4,
    run: 3,
    marks: [O, O, 0, X, 0, 0, X, 0, 0, X, 0, 0],
    names: 'a0 a1 a2 a3 b0 b1 b2 b3 c0 c1 c2 c3'.split(' '),
    clubNames: 'a3 b3 c3 d3 a2 b2 c2 d2 a1 b1 c1 d1'.split(' '),
    legal: [],
    winning: [3, 6, 9],
    strikes: [[3, 9]],
    isSmall: true,
  });
  assert.deepEqual(lines, [
    { direction: 'row', from: 9, to: 9, length: 1, wins: false, cells: [8, 9, 10, 11] },
    { direction: 'column', from: 9, to: 9, length: 1, wins: false, cells: [1, 5, 9] },
    { direction: 'diagonal', from: 9, to: 9, length: 1, wins: false, cells: [4, 9] },
    { direction: 'antidiagonal', from: 3, to: 9, length: 3, wins: true, cells: [3, 6, 9] },
  ]);
  assert.equal(engine.replay(game([0, 1, 2, 4, 3, 5, 7, 6, 8])).result, DRAW);
});

test('the legal cells and the movers are those that the rules accept', () => {
  const { legal, movers, refusal } = engine.read({ ...game([4, 0, 8, 4, 1]), first: O });
  assert.deepEqual([legal, movers, refusal], [[1, 2, 3, 5, 6, 7], [O, X, O], 'taken']);
  assert.deepEqual(engine.replay(game([4, 0])).movers, [X, O]);
});

test('only whole numbers are cells', () => {
  for (const cell of [-1, 4.5, '4', null, 2 ** 32 + 4, 1e99, Number.NaN])
    assert.equal(engine.replay(game([0, cell, 8])).refusal, 'offBoard', `${cell}`);
});

test('only whole numbers are settings, and only a listed name is a game', () => {
  const refusalOf = (change) => rules.replay({ ...game([4]), ...change }).refusal;
  for (const three of [3.5, '3', null, 2 ** 32 + 3]) {
    assert.equal(refusalOf({ rows: three }), 'badSize');
    assert.equal(refusalOf({ columns: three }), 'badSize');
    assert.equal(refusalOf({ run: three }), 'badRun');
  }
  assert.equal(refusalOf({ first: 1.5 }), 'badPlayer');
  for (const variant of ['chess', 1, 'length']) assert.equal(refusalOf({ variant }), 'badBoard');
});

test('the rules module is not an engine', async () => {
  await assert.rejects(createEngine(await WebAssembly.compile(rulesBytes)), /no engine/);
  assert.equal(rules.think, undefined);
});

test('a question about the wrong game throws, and is not answered for another', () => {
  const vanishing = { ...game([4]), variant: 'vanishing' };
  for (const ask of [
    () => engine.explain(vanishing, 'easy', 1),
    () => engine.treeLevel(vanishing, 0, false),
    () => engine.treeLevel(game([], 4, 4), 0, false),
    () => engine.setUp(vanishing, [X], O),
  ])
    assert.throws(ask, /has no answer for this game/);
  assert.deepEqual(engine.identify({ ...game([], 15, 15), run: 5, variant: 'renju' }, 0), {});
});

test('the longest answers fit the buffer, and a longer question throws', () => {
  // Stripes two cells wide, shifted by two in each row, fill 20x20 with no long line.
  const isX = (cell) => (2 * Math.floor(cell / 20) + (cell % 20)) % 4 < 2;
  const cells = [...Array(400).keys()];
  const noughts = cells.filter((cell) => !isX(cell));
  const full = game(
    cells.filter(isX).flatMap((cell, turn) => [cell, noughts[turn]]),
    20,
    20,
    3,
  );
  assert.equal(engine.read(full).result, DRAW);
  assert.equal(engine.analyse(full, 0).worths.length, 400);
  assert.deepEqual(engine.readRecord(engine.writeRecord(full).sgf.padEnd(2 ** 20)).game, full);
  assert.throws(() => engine.readBoard(' '.repeat(2 ** 21)), RangeError);
});

test('a level by name is the level by its public number', async () => {
  const c = await loadWasm();
  c.ttt_new(5, 5, 4, X);
  c.ttt_move(1, 1);
  for (const [index, level] of ['easy', 'medium', 'hard', 'expert'].entries()) {
    for (let seed = 0; seed < 8; seed++)
      assert.equal(engine.think(game([6], 5, 5, 4), level, seed), c.ttt_think(index + 1, seed));
  }
  assert.equal(engine.think(game([]), 'friend', 0), -1);
});

const PAST_SIX = 'a1 a15 b1 b15 c1 c15 e1 e14 f1 f14 d1 d15 h8 g13';

test('a rule that is chosen, or not played here, shows fewer moves and loses none', () => {
  const caro = engine.readRecord(`[Rule "Caro"] ${PAST_SIX} {last}`);
  assert.deepEqual([caro.fault, caro.unplayedRule, caro.game.moves.length], ['', 'Caro', 11]);
  assert.deepEqual(engine.writeRecord(caro.game, caro), {
    club: `[Rule "Caro"] ${PAST_SIX}`,
    sgf: caro.sgf,
  });

  const { sgf, game: whole, ruleSource } = engine.readRecord(PAST_SIX);
  const chosen = engine.readRecord(sgf, 0, '');
  assert.deepEqual([ruleSource, chosen.ruleSource, chosen.nodes.length], ['moves', 'stated', 12]);
  for (const text of Object.values(engine.writeRecord(chosen.game, { ...chosen, sgf }))) {
    assert.deepEqual(engine.readRecord(text).game, chosen.game);
    assert.deepEqual(engine.readRecord(text, 0, 'exact').game, whole);
  }
  assert.equal(engine.readRecord(sgf, 0, 'ultimate').fault, 'badSize');
  assert.equal(engine.readRecord('h8', 1, 'ultimate').fault, 'noMoves');
  assert.throws(() => engine.readRecord(sgf, 0, 'chess'), /has no answer/);
});

test('variations that a rule does not reach come back under one that does', () => {
  const { game: whole } = engine.readRecord(PAST_SIX);
  const nodes = [[0, -1], [1, 210], ...whole.moves.slice(1).map((cell, at) => [at + 2, cell])];
  const { sgf } = engine.writeRecord({ ...whole, moves: [210] }, { nodes });
  const chosen = engine.readRecord(sgf, 0, '');
  assert.deepEqual(chosen.nodes, nodes.slice(0, 12));
  const written = engine.writeRecord(chosen.game, { sgf, nodes: [...chosen.nodes, [1, 7]] });
  assert.deepEqual(engine.readRecord(written.sgf, 0, 'exact').nodes, [...nodes, [1, 7]]);
});

test('our own game states its rule, but with no tags it is copied as a bare list', () => {
  const own = game([112, 127, 54], 15, 15, 5);
  const { club, sgf } = engine.writeRecord(own);
  assert.deepEqual([club, engine.readRecord(sgf).ruleSource], ['h8 h7 j12', 'stated']);
  const names = ['? "A"] \\', '(;B[aa])'];
  const copy = engine.writeRecord(own, { names, date: '2021-11-07' });
  assert.equal(engine.readRecord(copy.club).sgf, copy.sgf);
  assert.deepEqual(engine.readRecord(copy.club).names, names);
});

test('whatever is tried on a record, the game that was played comes back', () => {
  const random = seeded(39);
  const withRandomMoves = (start, count) => {
    const { legal } = engine.read(start);
    if (count === 0 || legal.length === 0) return start;
    return withRandomMoves(after(start, legal[random(legal.length)]), count - 1);
  };
  for (let sample = 0; sample < 200; sample++) {
    const board = { ...game([], 6, 7, 5), variant: 'exact', first: 1 + random(2) };
    const played = withRandomMoves(board, 1 + random(42));
    const moves = engine.writeRecord(played).club.replace(/^.*] /, '');
    const rule = ['', '[Rule "Caro"]', '[Site "PlayOK"]'][random(3)];
    const { sgf } = engine.readRecord(`[Black "Ann"][Result "W+T"]${rule} ${moves}`);
    const { game: shown, nodes } = engine.readRecord(sgf, 0, [undefined, '', 'exact'][random(3)]);
    for (let depth = shown.moves.length; depth >= 0; depth -= 1 + random(9)) {
      const tried = withRandomMoves({ ...shown, moves: shown.moves.slice(0, depth) }, random(4));
      if (tried.moves[depth] === shown.moves[depth]) continue;
      nodes.push(...tried.moves.map((cell, at) => [at + 1, cell]).slice(depth));
    }
    const written = engine.writeRecord(shown, { sgf, nodes });
    assert.deepEqual(engine.readRecord(written.sgf).nodes, nodes);
    for (const text of Object.values(written)) {
      assert.deepEqual(engine.readRecord(text).game, shown);
      const again = engine.readRecord(text, 0, 'exact');
      assert.deepEqual(again.game, played);
      assert.match(again.sgf, /PB\[Ann]RE\[W\+T]/);
    }
  }
});

test('a game with no moves yet may have variations, and a tree holds 5,000 moves', () => {
  const empty = { ...game([], 15, 15, 5), first: O };
  const nodes = [[0, -1]];
  for (let first = 0; first < 50; first++) {
    nodes.push([1, first]);
    for (let reply = 100; reply < 199; reply++) nodes.push([2, reply]);
  }
  const read = engine.readRecord(engine.writeRecord(empty, { nodes }).sgf);
  assert.deepEqual([read.game, read.nodes, read.remarks, nodes.length], [empty, nodes, [], 5001]);
  assert.throws(() => engine.writeRecord(after(empty, 9), { nodes }), /has no answer/);
});
