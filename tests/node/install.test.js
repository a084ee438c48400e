// What `make install` and `make package` give, used from outside the checkout.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, run, scratch } from '../support/run.js';

/** Returns what it printed. */
function succeed(command, list, options) {
  const { status, stdout, stderr } = run(command, list, options);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

const CPP_PROGRAM = `
#include <tictactoe/notation.h>
#include <tictactoe/player.h>
#include <tictactoe/solver.h>
#include <iostream>

int main() {
  Game game;
  game_new(&game, 3, 3, 3, X);
  Budget budget = budget_for(&game, 1000);
  game_play(&game, casual_move(&game, EASY, 1));
  while (game_check(&game) == IN_PLAY) game_play(&game, player_move(&game, EXPERT, 1));
  std::cout << notation_name(&game, 4).text << ' ' << (solver_solve(&game, &budget) == DRAW);
}`;

test('programs in C and in C++ build against the installed library', (context) => {
  const cwd = scratch(context);
  succeed('make', ['-s', 'install', `PREFIX=${cwd}/usr`]);
  copyFileSync(join(root, 'tests/samples/program-v1.c'), join(cwd, 'old.c'));
  writeFileSync(join(cwd, 'new.cpp'), CPP_PROGRAM);
  const env = { ...process.env, PKG_CONFIG_PATH: `${cwd}/usr/lib/pkgconfig` };
  const flags = succeed('pkg-config', ['--cflags', '--libs', 'tictactoe'], { env })
    .trim()
    .split(' ');
  const strict = ['-Wall', '-Wextra', '-Wpedantic', '-Werror'];
  succeed('cc', ['-std=c11', 'old.c', ...flags, '-o', 'old'], { cwd });
  succeed('c++', ['-std=c++11', ...strict, 'new.cpp', ...flags, '-o', 'new'], { cwd });
  assert.equal(succeed(join(cwd, 'old')), 'b1 holds\na1 loses\nin 3\nX can win\nX won\n');
  assert.equal(succeed(join(cwd, 'new')), 'b1 1');
  assert.deepEqual(readdirSync(join(cwd, 'usr/include')), ['tictactoe']);
});

test('the package installs into an empty folder, with its types', (context) => {
  const cwd = scratch(context);
  // The site is built already, and other tests are reading it.
  const archive = succeed('make', ['-s', '-o', 'site', 'package']).trim().split('\n').at(-1);
  writeFileSync(join(cwd, 'package.json'), '{}');
  succeed('npm', ['install', '--offline', '--no-audit', join(root, 'build', archive)], { cwd });
  const program = "import { Game } from 'tictactoe-engine';\nconsole.log(new Game().solve());\n";
  writeFileSync(join(cwd, 'right.mjs'), program);
  assert.equal(succeed('node', ['right.mjs'], { cwd }), 'draw\n');

  writeFileSync(join(cwd, 'wrong.mts'), `${program}new Game().move(4);`);
  const options = ['--noEmit', '--strict', '--module', 'nodenext', 'wrong.mts'];
  const { stdout } = run(join(root, 'web/node_modules/.bin/tsc'), options, { cwd });
  assert.match(stdout, /^wrong.mts\(3,17\): error TS2345: .*'number'.*'string'.\n$/);
});
