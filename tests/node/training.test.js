import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sequentialVerdict } from '../bench/statistics.js';
import { seeded } from '../support/random.js';
import { root, run, scratch } from '../support/run.js';

test('a tiny round from nothing lowers the loss, and resumes to the same weights', (context) => {
  const folder = scratch(context);
  writeFileSync(join(folder, 'recipe.txt'), '600 100 1 6\n');
  const train = () => run('make', ['weights', `RECIPE=${folder}/recipe.txt`, `TRAINING=${folder}`]);
  const weights = () => readFileSync(join(folder, 'weights.c'), 'utf8');
  const { status, stdout, stderr } = train();
  assert.equal(status, 0, stderr);
  assert.match(stdout, /Round 1: 600 games/);
  const losses = [...stderr.matchAll(/score loss (\S+), policy loss (\S+)/g)];
  assert.equal(losses.length, 6);
  // The shipped weights would start near 2.4.
  assert.ok(Number(losses[0][2]) > 3.5, stderr);
  assert.ok(Number(losses[5][1]) < Number(losses[0][1]), stderr);
  assert.ok(Number(losses[5][2]) < 0.9 * Number(losses[0][2]), stderr);

  const first = weights();
  assert.doesNotMatch(train().stderr, /epoch/);
  const round = readdirSync(folder).find((name) => name.startsWith('round-1'));
  for (const name of ['weights.c', 'games-1']) rmSync(join(folder, round, name));
  assert.match(train().stderr, /epoch 6/);
  assert.equal(weights(), first);
});

test('a sideline is a game that branches off the main one, with one move to learn from', () => {
  assert.equal(run('make', ['build/selfplay']).status, 0);
  const games = (...more) =>
    run('build/selfplay', ['8', '2000', '5', ...more])
      .stdout.trim()
      .split('\n')
      .map((line) => line.trim().split(' ').slice(1));
  assert.equal(games().length, 8);

  const isLabelled = (move) => !move.includes(':-1:');
  const cells = (game, count) => game.slice(0, count).map((move) => Number.parseInt(move, 10));
  const all = games('2');
  const sidelines = all.filter((game) => game.filter(isLabelled).length === 1);
  assert.ok(sidelines.length > 40, `${sidelines.length} sidelines`);
  for (const sideline of sidelines) {
    assert.ok(isLabelled(sideline.at(-1)));
    assert.equal(new Set(cells(sideline)).size, sideline.length);
    const main = all.slice(all.indexOf(sideline)).find((game) => !sidelines.includes(game));
    const opening = main.findIndex(isLabelled);
    assert.deepEqual(cells(sideline, opening), cells(main, opening));
  }
});

test('the weights refuse to compile for a network of another shape', (context) => {
  const folder = scratch(context);
  cpSync(join(root, 'core'), folder, { recursive: true });
  const header = join(folder, 'mnk/network/network.h');
  const compile = () =>
    run('cc', ['-std=c11', '-I.', '-fsyntax-only', 'mnk/network/weights.c'], { cwd: folder });
  assert.equal(compile().status, 0);
  writeFileSync(header, readFileSync(header, 'utf8').replace(/FEATURES = \d+/, 'FEATURES = 48'));
  assert.match(compile().stderr, /another shape/);
});

test('the sequential test tells a stronger engine from an equal one', () => {
  const random = seeded(16);
  function verdictFor(percent) {
    const scores = [];
    while (!sequentialVerdict(scores, 35))
      scores.push(((random(100) < percent) + (random(100) < percent)) / 2);
    return sequentialVerdict(scores, 35);
  }
  const passes = (percent) =>
    Array.from({ length: 100 }, () => verdictFor(percent)).filter(
      (verdict) => verdict === 'A is stronger',
    ).length;
  assert.ok(passes(55) >= 88);
  assert.ok(passes(50) <= 12);
});
