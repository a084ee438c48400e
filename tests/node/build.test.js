import assert from 'node:assert/strict';
import { cpSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { hasForcedWin } from '../support/forced-win.js';
import { callWithText, instantiate } from '../support/raw-wasm.js';
import { pathOf, root, run, scratch } from '../support/run.js';

test('the example in core/docs/wasm.md plays a perfect game', () => {
  const [, code] = readFileSync(join(root, 'core/docs/wasm.md'), 'utf8').match(/```js\n(.*?)```/s);
  const { stdout, stderr } = run('node', ['--input-type=module'], { input: code });
  assert.equal(stderr, '');
  assert.match(stdout, /^(X plays [abc][012]\nO plays [abc][012]\n){4}X plays [abc][012]\nDraw\n$/);
  const moves = stdout
    .match(/[abc][012]/g)
    .map(([row, column]) => 3 * 'abc'.indexOf(row) + Number(column));
  assert.equal(new Set(moves).size, 9);
  for (const count of moves.keys()) {
    const game = { rows: 3, columns: 3, run: 3, first: 1, moves: moves.slice(0, count) };
    assert.ok(!hasForcedWin(game, 9), `move ${count} loses`);
  }
});

test('the minimax in core/docs/wasm.md plays perfectly, and visits every position', () => {
  const [, [, code]] = readFileSync(join(root, 'core/docs/wasm.md'), 'utf8').matchAll(
    /```js\n(.*?)```/gs,
  );
  const trials = `
    for (const cells of [[0, 1], [1, 4, 7], [0, 3, 1, 4, 2]]) {
      ttt.ttt_new(3, 3, 3, 1);
      for (const cell of cells) ttt.ttt_move(Math.floor(cell / 3), cell % 3);
      console.log(minimax());
    }`;
  const { stdout, stderr } = run('node', ['--input-type=module'], { input: code + trials });
  assert.deepEqual([stderr, stdout], ['', '0 549946\n1\n-1\n1\n']);
});

test('a program written for release 1 builds against the library', (context) => {
  const program = join(scratch(context), 'program');
  const sources = ['tests/samples/program-v1.c', 'build/libtictactoe.a'];
  assert.equal(run('cc', ['-std=c11', '-Wall', '-Icore', ...sources, '-o', program]).stderr, '');
  assert.equal(run(program).stdout, 'b1 holds\na1 loses\nin 3\nX can win\nX won\n');
});

test('a build takes in a changed header, and one that fails spares the last site', async (context) => {
  const folder = scratch(context);
  for (const name of ['build.sh', 'Makefile', 'core', 'build/wasm'])
    cpSync(join(root, name), join(folder, name), { recursive: true, preserveTimestamps: true });
  symlinkSync(join(root, 'web'), join(folder, 'web'));
  const build = () => run(join(folder, 'build.sh'));
  const site = () => readFileSync(join(folder, 'dist/index.html'), 'utf8');
  const builtAt = (name) => statSync(join(folder, 'build/wasm', name)).mtimeMs;
  const untouched = builtAt('engine/core/game.o');
  const codes = join(folder, 'core/wasm/codes.h');
  writeFileSync(codes, readFileSync(codes, 'utf8').replace('"taken"', '"occupied"'));
  assert.equal(build().status, 0);
  for (const module of ['dist/engine.wasm', 'build/wasm/rules.wasm']) {
    const c = await instantiate(join(folder, module));
    c.ttt_move(1, 1);
    const { refusal } = JSON.parse(callWithText(c, 'page_outcome', '', c.ttt_move(1, 1)));
    assert.equal(refusal, 'occupied', module);
  }
  assert.equal(builtAt('engine/core/game.o'), untouched);

  const before = site();
  writeFileSync(join(folder, 'core/coach/coach.c'), 'not C');
  for (const { status, stderr } of [build(), build()]) {
    assert.notEqual(status, 0);
    assert.match(stderr, /coach\.c/);
  }
  assert.equal(site(), before);
});

test('told its address, the site has a preview for chats', (context) => {
  const folder = scratch(context);
  cpSync(join(root, 'dist/engine.wasm'), join(folder, 'engine.wasm'));
  const bundle = (SITE_URL) =>
    run('node', ['web/tools/bundle.js', folder], { env: { ...process.env, SITE_URL } });
  const page = () => readFileSync(join(folder, 'index.html'), 'utf8');
  bundle('');
  assert.doesNotMatch(page(), /property="og:/);
  bundle('https://example.org/game');
  assert.match(page(), /property="og:image" content="https:\/\/example.org\/game\/preview.jpg"/);
  assert.ok(readFileSync(join(folder, 'preview.jpg')).length > 0);
  assert.match(bundle('example.org').stderr, /SITE_URL must be like/);
});

test('with no emcc and no apt, the build prints the emsdk commands', (context) => {
  const folder = scratch(context);
  for (const tool of ['bash', 'cat', 'dirname']) symlinkSync(pathOf(tool), join(folder, tool));
  const { status, stderr } = run('./build.sh', [], { env: { PATH: folder } });
  assert.equal(status, 1);
  assert.match(stderr, /emcc.*not found.*emsdk install/s);
});
