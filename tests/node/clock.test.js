import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FLOOR_NODES, THINKING_MS, thinkInSlices } from '../../web/src/engine/clock.js';
import { engine } from '../support/engine.js';

/** Thinks on a make-believe device. `speedAt` gives its nodes a millisecond at each moment. */
function thinkOn(speedAt, answerAt = () => ({})) {
  const slices = [];
  let ms = 0;
  const think = (nodes) => {
    ms += nodes / speedAt(ms);
    return { cell: slices.push(nodes), ...answerAt(slices.length) };
  };
  const cell = thinkInSlices(think, () => ms);
  assert.equal(cell, slices.length, 'the last slice gives the move');
  return { ms, slices };
}

test('Expert takes nearly all of its second, on a slow device or a fast one', () => {
  for (const speed of [100, 300, 1000, 10000]) {
    const { ms, slices } = thinkOn(() => speed);
    assert.ok(ms > 0.9 * THINKING_MS && ms <= THINKING_MS, `${ms} ms at ${speed}`);
    assert.ok(slices.length < 12, `${slices.length} slices at ${speed}`);
  }
});

test('it keeps to the second when the device slows down by a third', () => {
  assert.ok(thinkOn((ms) => (ms === 0 ? 900 : 600)).ms <= THINKING_MS);
});

test('on a very slow device the floor of nodes comes first', () => {
  assert.deepEqual(thinkOn(() => 20).slices, [FLOOR_NODES]);
});

test('a settled move is played at once, and a proof is looked at again only with more nodes', () => {
  const [fast, slow] = [() => 1000, () => 100];
  assert.equal(thinkOn(fast, () => ({ isSettled: true })).slices.length, 1);
  assert.equal(thinkOn(fast, () => ({ isProven: true })).slices.length, 2);
  assert.equal(thinkOn(slow, () => ({ isProven: true })).slices.length, 1);
  assert.equal(thinkOn(fast, (slice) => ({ isProven: slice >= 3 })).slices.length, 3);
});

const big = (...moves) => ({ rows: 15, columns: 15, run: 5, first: 1, moves });

test('the clock changes no move of the lower steps, or on a solved board', () => {
  const small = { rows: 4, columns: 4, run: 4, first: 1, moves: [5] };
  assert.equal(engine.thinkByClock(small, 'expert', 3), engine.think(small, 'expert', 3));
  for (let step = 1; step < 20; step++) {
    const game = big(112, 113, 97);
    assert.equal(engine.thinkByClock(game, '', step, step), engine.think(game, '', step, step));
  }
  assert.equal(engine.thinkByClock(big(0, 15, 1, 16, 2, 17, 3, 18, 4), 'expert', 0), -1);
});

test('thinking by the clock leaves no trace in the repeatable answers', () => {
  const game = big(112, 113, 97, 127);
  const before = [engine.think(game, '', 5, 19), engine.analyse(game, 20000)];
  engine.thinkByClock(game, 'expert', 1);
  assert.deepEqual([engine.think(game, '', 5, 19), engine.analyse(game, 20000)], before);
});
