import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, run, scratch } from '../support/run.js';

test('the example in core/README.md plays its game', () => {
  const [, code] = readFileSync(join(root, 'core/README.md'), 'utf8').match(/```js\n(.*?)```/s);
  assert.ok(code.trim().split('\n').length <= 10);
  const { stdout, stderr } = run('node', ['--input-type=module'], { input: code });
  assert.equal(stderr, '');
  assert.match(stdout, /^(. plays [abc][012]\n){9}Draw\n$/);
});

test('a failed build leaves the last site as it was', (context) => {
  const folder = scratch(context);
  for (const name of ['build.sh', 'core'])
    cpSync(join(root, name), join(folder, name), { recursive: true });
  symlinkSync(join(root, 'web'), join(folder, 'web'));
  mkdirSync(join(folder, 'dist'));
  writeFileSync(join(folder, 'dist/index.html'), 'the last site');
  writeFileSync(join(folder, 'core/coach.c'), 'not C');
  const { status, stderr } = run(join(folder, 'build.sh'));
  assert.notEqual(status, 0);
  assert.match(stderr, /coach\.c/);
  assert.deepEqual(readdirSync(join(folder, 'dist')), ['index.html']);
  assert.equal(readFileSync(join(folder, 'dist/index.html'), 'utf8'), 'the last site');
});

test('with no emcc and no apt, the build prints the emsdk commands', (context) => {
  const folder = scratch(context);
  for (const tool of ['bash', 'cat', 'dirname'])
    symlinkSync(run('sh', ['-c', `command -v ${tool}`]).stdout.trim(), join(folder, tool));
  const { status, stderr } = run('./build.sh', [], { env: { PATH: folder } });
  assert.equal(status, 1);
  assert.match(stderr, /emcc.*not found.*emsdk install/s);
});
