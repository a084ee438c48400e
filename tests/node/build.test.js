import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathOf, root, run, scratch } from '../support/run.js';

test('the example in core/README.md plays its game', () => {
  const [, code] = readFileSync(join(root, 'core/README.md'), 'utf8').match(/```js\n(.*?)```/s);
  assert.ok(code.trim().split('\n').length <= 10);
  const { stdout, stderr } = run('node', ['--input-type=module'], { input: code });
  assert.equal(stderr, '');
  assert.match(stdout, /^(. plays [abc][012]\n){9}Draw\n$/);
});

test('the minimax in core/README.md plays perfectly, and visits every position', () => {
  const [, [, code]] = readFileSync(join(root, 'core/README.md'), 'utf8').matchAll(
    /```js\n(.*?)```/gs,
  );
  assert.ok(code.trim().split('\n').length <= 20);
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

test('a build compiles only what changed, and one that fails spares the last site', (context) => {
  const folder = scratch(context);
  for (const name of ['build.sh', 'Makefile', 'core', 'build/wasm'])
    cpSync(join(root, name), join(folder, name), { recursive: true, preserveTimestamps: true });
  symlinkSync(join(root, 'web'), join(folder, 'web'));
  const build = () => run(join(folder, 'build.sh'));
  const site = () => readFileSync(join(folder, 'dist/index.html'), 'utf8');
  assert.equal(build().stdout, 'Built dist/index.html\n');
  appendFileSync(join(folder, 'core/lines/exact/pairing.h'), '\n');
  assert.deepEqual(build().stdout.match(/\w+\.c/g), ['exact.c', 'pairing.c']);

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
