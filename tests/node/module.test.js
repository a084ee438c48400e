// dist/engine.mjs, as another program meets it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Game, GameError } from '../../dist/engine.mjs';
import { hasForcedWin } from '../support/forced-win.js';
import { seeded } from '../support/random.js';
import { root, run } from '../support/run.js';
import { loadWasm } from '../support/wasm.js';

function played(moves, ...settings) {
  const game = new Game(...settings);
  for (const cell of moves.split(' ').filter(Boolean)) game.move(cell);
  return game;
}

test("the README's ten lines play a whole game", () => {
  const [, code] = readFileSync(join(root, 'README.md'), 'utf8').match(/```js\n(.*?)```/s);
  const { stdout, stderr } = run('node', ['--input-type=module'], { input: code });
  assert.ok(code.trim().split('\n').length <= 10);
  assert.equal(stderr, '');
  assert.match(stdout, /^([XO] [XO] [XO]\n){3}draw\n$/);
});

test('games of every kind, played side by side, agree with the raw exports', async () => {
  const random = seeded(1);
  const kinds = [
    ['4x5', 0, 4, 5, 4],
    ['vanishing', 1, 3, 3, 3],
    ['ultimate', 2, 9, 9, 3],
    ['exact6x7', 3, 6, 7, 5],
  ];
  const pairs = [];
  for (const [board, ...settings] of [...kinds, ...kinds]) {
    const ttt = await loadWasm();
    const first = 1 + random(2);
    ttt.ttt_new_variant(...settings, first);
    pairs.push([new Game(board, { first: ' xo'[first] }), ttt]);
  }
  for (let step = 0; step < 1200; step++) {
    const [game, ttt] = pairs[random(pairs.length)];
    const cells = game.board.flatMap((marks, row) =>
      marks.map((mark, column) => ({ row, column, mark, name: 'abcdefghi'[row] + column })),
    );
    const legal = cells.filter(({ row, column }) => ttt.ttt_legal(row, column));
    assert.deepEqual(
      game.legalMoves().sort(),
      legal.map(({ name }) => name),
    );
    assert.equal(game.check(), ['playing', 'x', 'o', 'draw'][ttt.ttt_check()]);
    assert.equal(game.turn, [null, 'x', 'o'][ttt.ttt_turn()]);
    for (const { row, column, mark } of cells)
      assert.equal(mark, [null, 'x', 'o'][ttt.ttt_cell(row, column)]);
    if (game.moves.length > 0)
      assert.deepEqual(Game.fromRecord(game.toRecord(step % 2 ? 'sgf' : 'club')).board, game.board);
    if (legal.length === 0) {
      game.undo();
      ttt.ttt_undo();
      continue;
    }
    const { row, column, name } = legal[random(legal.length)];
    assert.equal(game.think('medium', { seed: step }), cells[ttt.ttt_think(2, step)].name);
    game.move(name);
    ttt.ttt_move(row, column);
  }
});

test('solve and Expert agree with a naive search', () => {
  const random = seeded(2);
  for (let sample = 0; sample < 150; sample++) {
    const game = new Game();
    for (let left = 1 + random(4); left > 0; left--)
      game.move(game.legalMoves()[random(game.legalMoves().length)]);
    const moves = game.moves.map(([row, column]) => 3 * 'abc'.indexOf(row) + Number(column));
    const result = game.solve();
    assert.equal(
      result === game.turn,
      hasForcedWin({ rows: 3, columns: 3, run: 3, first: 1, moves }, 9),
    );
    game.move(game.think());
    assert.equal(game.solve(), result);
  }
  assert.deepEqual(
    [new Game('vanishing').solve(), new Game('15x15').solve({ nodes: 100 })],
    ['x', 'unknown'],
  );
});

test('a refusal names its cause, and leaves the game as it was', () => {
  const [game, over] = [played('b1'), played('a0 b0 a1 b1 a2')];
  const wrongTypes = [4, undefined, null, ['a0'], { toString: () => 'a0' }, 4n];
  for (const [code, call] of [
    ['taken', () => game.move('b1')],
    ['offBoard', () => game.move('d0')],
    ['unreadable', () => game.move('a0\0')],
    ['cyrillic', () => game.move('а0')],
    ['tooLong', () => game.move('a'.repeat(2 ** 21))],
    ['gameOver', () => over.move('c2')],
    ['gameOver', () => over.think()],
    ['noMove', () => new Game().undo()],
    ['wrongBoard', () => played('e4 a0', 'ultimate')],
    ['forbidden', () => played('h6 a0 h8 a2 g7 a4 i7 a6 h7', 'renju')],
    ['badPlayer', () => new Game('renju', { first: 'o' })],
    ['badBoard', () => new Game('chess')],
    ['badSize', () => new Game('2x30')],
    ['badRun', () => new Game('3x3', { run: 4 })],
    ['ownRun', () => new Game('exact9x9', { run: 4 })],
    ['badPlayer', () => new Game('3x3', { first: 'z' })],
    ['badLevel', () => game.think('best')],
    ['badForm', () => game.toRecord('pgn')],
    ['taken', () => Game.fromRecord('h8 h8')],
    ['noMoves', () => Game.fromRecord('h8', { index: 1 })],
    ...wrongTypes.map((cell) => ['wrongType', () => game.move(cell)]),
    ['wrongType', () => game.think(4)],
    ['wrongType', () => game.think('easy', 7)],
    ['wrongType', () => game.think('easy', { seed: 1.5 })],
    ['wrongType', () => game.solve({ node: 5 })],
    ['wrongType', () => new Game('5x5', { run: '4' })],
  ])
    assert.throws(
      call,
      (error) => error instanceof GameError && error.code === code && !/[{}]/.test(error.message),
      `${call}`,
    );
  game.moves.push('c2');
  game.copy().move('c2');
  assert.deepEqual([game.moves, game.turn], [['b1'], 'o']);
});

test("a record's names, comments and variations are written back", () => {
  const sgf = '(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[Аня];B[hh]C[Hi](;W[ii])(;W[gg]))';
  const game = Game.fromRecord(`(;B[aa])${sgf}`, { index: 1 });
  assert.deepEqual(
    [game.moves, game.toRecord(), game.toRecord('club')],
    [['h7', 'i8'], sgf, 'h8 i7'],
  );
});

test('a record is refused where a move would be dropped, and a missing game is named', () => {
  for (const text of ['h8 h7 i 7', 'h8 h7 i-7 1-0', 'h 8 h7 i7', 'h8 h7 7 i'])
    assert.throws(() => Game.fromRecord(text), { code: 'unreadableRecord' }, text);
  assert.throws(() => Game.fromRecord('[Rule "Caro"] a1 a2 b1 b2 c1 c2 d1 d2 e1 e2'), {
    code: 'gameOver',
    message: /past move 9.*Caro/,
  });
  assert.throws(() => Game.fromRecord('h8', { index: 1 }), /no game at index 1.*holds 1 game/);
});

test('what was assumed or left out is listed in sentences', () => {
  const remarksOn = (text) => Game.fromRecord(text).copy().remarks.join(' ');
  assert.deepEqual([new Game().remarks, remarksOn('[Rule "Standard"] h8')], [[], '']);
  assert.match(remarksOn('h8 i9 out of time'), /was assumed\. “out of time” after the last move/);
  assert.match(remarksOn('[Rule "Caro"] h8'), /“Caro”, which are not played here/);
  assert.match(remarksOn('[Site "PlayOK"] h8'), /PlayOK, which plays Exactly five/);
  assert.match(remarksOn('Piskvorky 15x15\n8,8,0\n8,8,1\n'), /illegal move, “8,8,1”/);
  assert.match(remarksOn('h8 1-0 i9'), /holds 2 games\. No index was given/);
});
