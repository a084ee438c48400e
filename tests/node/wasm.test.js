import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { seeded } from '../support/random.js';
import { callWithText, instantiate } from '../support/raw-wasm.js';
import { loadWasm, wasmBytes } from '../support/wasm.js';

const STACK_SIZE = 2 ** 20;
const RULES = new URL('../../build/wasm/rules.wasm', import.meta.url);

// Emscripten exports these two, under names that depend on its version.
const stackPointer = (c) => (c.stackSave ?? c.emscripten_stack_get_current)();
const setStackPointer = (c, address) => (c.stackRestore ?? c._emscripten_stack_restore)(address);

const picture = (c, cells = 9, columns = 3) =>
  Array.from({ length: cells }, (_, cell) =>
    c.ttt_cell(Math.floor(cell / columns), cell % columns),
  ).join('');

test('the module imports nothing, and its memory is fixed and at most 32 MB', async () => {
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(wasmBytes)), []);
  const { memory } = await loadWasm();
  assert.ok(memory.buffer.byteLength <= 32e6);
  assert.throws(() => memory.grow(1), RangeError);
});

for (const first of [1, 2]) {
  test(`every 3x3 game, with player ${first} first`, async () => {
    const c = await loadWasm();
    const results = [0, 0, 0, 0];
    const positions = new Set();
    const walk = () => {
      positions.add(picture(c));
      results[c.ttt_check()]++;
      for (let cell = 0; cell < 9; cell++) {
        if (c.ttt_move(Math.floor(cell / 3), cell % 3) !== 0) continue;
        walk();
        c.ttt_undo();
      }
    };
    c.ttt_new(3, 3, 3, first);
    walk();
    assert.deepEqual([results[first], results[3 - first], results[3]], [131184, 77904, 46080]);
    assert.equal(positions.size, 5478);
  });
}

test('no integer traps an export or changes the game', async () => {
  const c = await loadWasm();
  const wild = [-(2 ** 31), -400, -1, 21, 400, 65536, 2 ** 31 - 1];
  const random = seeded(1);
  assert.equal(c.ttt_move(1, 1), 0, 'there is a game before ttt_new');
  for (const name of Object.keys(c).filter(
    (key) => /^(ttt|page)_/.test(key) && key !== 'ttt_undo',
  )) {
    for (let call = 0; call < 40; call++) {
      const answer = c[name](...Array.from({ length: 4 }, () => wild[random(wild.length)]));
      if (['ttt_new', 'ttt_new_variant', 'ttt_move'].includes(name)) assert.notEqual(answer, 0);
      if (['ttt_cell', 'ttt_think', 'ttt_think_at'].includes(name)) assert.ok(answer < 0);
    }
    assert.equal(`${picture(c)} ${c.ttt_turn()}`, '000010000 2', name);
  }
});

test('ttt_solve proves, or says that it could not', async () => {
  const c = await loadWasm();
  c.ttt_new(5, 5, 4, 2);
  assert.deepEqual([0, 100, 100000].map(c.ttt_solve), [0, 0, 3]);
  c.ttt_new(6, 5, 4, 2);
  assert.equal(c.ttt_solve(100000), 2);
  c.ttt_new(15, 15, 5, 1);
  assert.equal(c.ttt_solve(100000), 0);
});

test('deep searches on 20x20 leave half of the stack untouched', async () => {
  const c = await loadWasm();
  const bottom = stackPointer(c) - STACK_SIZE;
  const lowerHalf = new Uint8Array(c.memory.buffer, bottom + 64, STACK_SIZE / 2).fill(0xa5);
  for (const run of [4, 5, 8]) {
    c.ttt_new(20, 20, run, 1);
    for (let move = 0; c.ttt_check() === 0; move++) {
      const cell = c.ttt_think(move % 60 === 9 || move > 370 ? 4 : 3, move);
      assert.equal(c.ttt_move(Math.floor(cell / 20), cell % 20), 0);
    }
  }
  c.ttt_new(8, 8, 5, 1);
  c.ttt_solve(300000);
  assert.ok(lowerHalf.every((byte) => byte === 0xa5));
});

test('a stack overflow traps before it harms the game', async () => {
  const c = await loadWasm();
  c.ttt_new(15, 15, 5, 1);
  c.ttt_move(7, 7);
  const [top, before] = [stackPointer(c), picture(c, 225, 15)];
  setStackPointer(c, top - STACK_SIZE + 4096);
  assert.throws(() => c.ttt_think(4, 0), /RuntimeError.*out of bounds/);
  setStackPointer(c, top);
  assert.equal(picture(c, 225, 15), before);
});

test('the rules module imports nothing, cannot think, and answers as the engine does', async () => {
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(RULES))), []);
  const [rules, engine] = [await instantiate(RULES), await loadWasm()];
  assert.deepEqual([rules.ttt_think, rules.page_think], [undefined, undefined]);
  for (const [settings, cells, text] of [
    [[0, 3, 3, 3, 1], [0, 3, 1, 4, 2], 'c2'],
    [[0, 20, 20, 8, 2], [399, 0], 't18'],
    [[0, 2, 3, 3, 1], [], '6x7'],
    [[2, 9, 9, 3, 1], [40, 0], 'a0'],
    [[1, 3, 3, 3, 2], [4], 'Ultimate'],
  ]) {
    const columns = settings[2];
    const answersOf = (c) => [
      c.ttt_new_variant(...settings),
      ...cells.map((cell) => c.ttt_move(Math.floor(cell / columns), cell % columns)),
      [c.ttt_check(), c.ttt_turn(), c.ttt_cell(0, 0), c.ttt_legal(0, 1)],
      ...['page_games', 'page_outcome', 'page_position', 'page_read_cell', 'page_read_board'].map(
        (name) => callWithText(c, name, text),
      ),
      c.ttt_undo(),
    ];
    assert.deepEqual(answersOf(rules), answersOf(engine));
  }
});
