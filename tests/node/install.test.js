// What `make install` and `make package` give, used from outside the checkout.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { root, run, scratch } from '../support/run.js';
import { sample } from '../support/samples.js';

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

const program = (name) => readFileSync(join(root, 'tests/library', name), 'utf8');

// It has a header called game.h, and functions with the commonest of names.
const OWN_HEADER = '#ifndef GAME_H\n#define GAME_H\nint evaluate(void);\n#endif\n';
const PROGRAM_WITH_OWN_NAMES = `
#include "game.h"
#define BUDGET_H
#define CASUAL_H
#define NOTATION_H
#define PLAYER_H
#define SOLVER_H
#include <tictactoe/notation.h>
#include <tictactoe/player.h>
#include <tictactoe/solver.h>
#include <stdio.h>

const int WEIGHTS[] = {7};
int is_digit(void) { return 0; }
int evaluate(void) { return WEIGHTS[is_digit()]; }

int main(void) {
  Game game;
  game_new(&game, 3, 3, 3, X);
  game_play(&game, 0);
  printf("%d %s %d", evaluate(), notation_name(&game, player_move(&game, EXPERT, 1)).text, is_small(&game));
}`;

test('the installed library', async (context) => {
  const cwd = scratch(context);
  succeed('make', ['-s', 'install', `PREFIX=${cwd}/usr`]);
  const env = { ...process.env, PKG_CONFIG_PATH: `${cwd}/usr/lib/pkgconfig` };
  const flags = succeed('pkg-config', ['--cflags', '--libs', 'tictactoe'], { env })
    .trim()
    .split(' ');

  /** Builds a program against it, and returns what that prints. */
  function outputOf(source, [compiler, ...options] = ['cc', '-std=c11']) {
    const file = compiler === 'cc' ? 'program.c' : 'program.cpp';
    writeFileSync(join(cwd, file), source);
    succeed(compiler, [...options, file, ...flags, '-o', 'program'], { cwd });
    return succeed(join(cwd, 'program'), [], { timeout: 60000 });
  }

  await context.test('serves programs in C and in C++', () => {
    const strict = ['-Wall', '-Wextra', '-Wpedantic', '-Werror'];
    assert.equal(outputOf(sample('program-v1.c')), 'b1 holds\na1 loses\nin 3\nX can win\nX won\n');
    assert.equal(outputOf(CPP_PROGRAM, ['c++', '-std=c++11', ...strict]), 'b1 1');
    assert.deepEqual(readdirSync(join(cwd, 'usr/include')), ['tictactoe']);
  });

  await context.test('refuses what it cannot answer', () => {
    assert.equal(outputOf(program('refusals.c')), 'done\n');
  });

  await context.test('gives the same answers on four threads as on one', () => {
    assert.equal(outputOf(program('threads.c')), '4\n');
  });

  await context.test('exports only documented names, and those with a module in front', () => {
    const headers = join(cwd, 'usr/include/tictactoe');
    const documented = readdirSync(headers).flatMap((name) =>
      readFileSync(join(headers, name), 'utf8')
        .replace(/\/\/.*/g, '')
        .match(/\w+/g),
    );
    // A module is a file or a folder of core/, or one of two types that share a file with another.
    const modules = readdirSync(join(root, 'core'), { recursive: true })
      .map((path) => basename(path).replace(/\..*/, ''))
      .concat('state', 'span');
    const names = [
      ...succeed('nm', ['-gP', 'usr/lib/libtictactoe.a'], { cwd }).matchAll(/^_?(\w+) [A-TV-Z] /gm),
    ].map(([, name]) => name);
    assert.ok(names.includes('player_move'));
    const hasPrefix = (name) =>
      modules.some((module) => name.toLowerCase().startsWith(`${module}_`));
    assert.deepEqual(
      names.filter((name) => !documented.includes(name) && !hasPrefix(name)),
      [],
    );
  });

  await context.test("leaves a program's own headers and names alone", () => {
    writeFileSync(join(cwd, 'game.h'), OWN_HEADER);
    assert.equal(outputOf(PROGRAM_WITH_OWN_NAMES), '7 b1 1');
  });
});

test('the package installs into an empty folder, with its types', (context) => {
  const cwd = scratch(context);
  // The site is built already, and other tests are reading it.
  const archive = succeed('make', ['-s', '-o', 'site', 'package']).trim().split('\n').at(-1);
  writeFileSync(join(cwd, 'package.json'), '{}');
  succeed('npm', ['install', '--offline', '--no-audit', join(root, 'build', archive)], { cwd });
  const source = "import { Game } from 'tictactoe-engine';\nconsole.log(new Game().solve());\n";
  writeFileSync(join(cwd, 'right.mjs'), source);
  assert.equal(succeed('node', ['right.mjs'], { cwd }), 'draw\n');

  const readme = readFileSync(join(cwd, 'node_modules/tictactoe-engine/README.md'), 'utf8');
  writeFileSync(join(cwd, 'readme.mjs'), readme.match(/```js\n(.*?)```/s)[1]);
  assert.equal(succeed('node', ['readme.mjs'], { cwd }), 'draw\n');

  const version = succeed('node', ['-p', "require('tictactoe-engine/package.json').version"], {
    cwd,
  });
  const about = succeed('build/pbrain-tictactoe', [], { input: 'ABOUT\n' });
  assert.equal(about.match(/version="(.*)"/)[1], version.trim());

  writeFileSync(join(cwd, 'wrong.mts'), `${source}new Game().move(4);`);
  const options = ['--noEmit', '--strict', '--module', 'nodenext', 'wrong.mts'];
  const { stdout } = run(join(root, 'web/node_modules/.bin/tsc'), options, { cwd });
  assert.match(stdout, /^wrong.mts\(3,17\): error TS2345: .*'number'.*'string'.\n$/);
});
