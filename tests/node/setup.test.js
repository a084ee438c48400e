// The set-up on other systems, imitated by a PATH that holds only stand-ins.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathOf, root, run, scratch } from '../support/run.js';

/** Runs a copy of setup.sh among the given shell scripts, and returns what they were asked. */
function system(context, scripts = {}) {
  const folder = scratch(context);
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  mkdirSync(join(folder, 'tests/node_modules/.bin'), { recursive: true });
  for (const name of ['tests/setup.sh', 'tests/support', 'web/tools/needs.sh'])
    cpSync(join(root, name), join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'tests/package.json'), '{ "type": "module" }');
  for (const name of ['tests/package-lock.json', 'tests/node_modules/.installed', 'log'])
    writeFileSync(join(folder, name), '');
  mkdirSync(join(folder, 'tests/node_modules/@playwright/test'), { recursive: true });
  writeFileSync(
    join(folder, 'tests/node_modules/@playwright/test/index.js'),
    'exports.chromium = exports.firefox = { executablePath: () => "absent" };',
  );
  const standIn = (path, name, body) =>
    writeFileSync(path, `#!/bin/sh\necho "${name} $*" >> '${folder}/log'\n${body}\n`, {
      mode: 0o755,
    });
  standIn(join(folder, 'tests/node_modules/.bin/playwright'), 'playwright', '');
  for (const [name, body] of Object.entries({ npm: '', id: 'echo 0', ...scripts }))
    standIn(join(bin, name), name, body);
  for (const tool of ['bash', 'cmp', 'dirname', 'echo', 'env', 'node'])
    if (!(tool in scripts)) symlinkSync(pathOf(tool), join(bin, tool));

  return (words, env = {}) => ({
    ...run(join(folder, 'tests/setup.sh'), words.split(' '), { env: { PATH: bin, ...env } }),
    log: readFileSync(join(folder, 'log'), 'utf8'),
  });
}

test('a suite that cannot run is skipped aloud, and is an error in CI', (context) => {
  const setup = system(context);
  const skipped = setup('webkit -- echo ran');
  assert.deepEqual([skipped.status, skipped.stdout], [0, '']);
  assert.match(skipped.stderr, /^SKIPPED for want of webkit/);
  for (const { status, stderr } of [setup('webkit -- echo ran', { CI: 'true' }), setup('webkit')]) {
    assert.equal(status, 1);
    assert.match(stderr, /^ERROR.*webkit/);
  }
});

test('a browser that is there is used', (context) => {
  const { stdout, log } = system(context, { 'google-chrome': '', firefox: '', 'apt-get': '' })(
    'chromium firefox -- echo ran',
  );
  assert.equal(stdout, 'ran\n');
  assert.doesNotMatch(log, /apt-get|playwright/);
});

test("a missing browser is asked of apt, and a snap gives way to Playwright's own", (context) => {
  const debian = system(context, { 'apt-get': '', 'apt-cache': 'echo "Package: $2"' });
  assert.match(debian('firefox').log, /apt-get .*install .*firefox-esr/);
  const ubuntu = system(context, {
    'apt-get': '',
    'apt-cache': '',
    firefox: '# /snap/bin/firefox',
  });
  const { log } = ubuntu('firefox');
  assert.doesNotMatch(log, /apt-get .*install/);
  assert.match(log, /playwright install firefox/);
});

test('an old Node is named', (context) => {
  const { status, stderr } = system(context, { node: 'echo v12.22.9' })('web-tools');
  assert.equal(status, 1);
  assert.match(stderr, /Node.js 20 or later is needed \(found: v12.22.9\)/);
});

test('each target asks only for what it uses', () => {
  const needsOf = (target) =>
    [...run('make', ['-nB', target]).stdout.matchAll(/^tests\/setup.sh(.*?)( -- |$)/gm)].map(
      (match) => match[1].trim(),
    );
  assert.deepEqual(needsOf('test-core'), ['cmocka']);
  assert.deepEqual(needsOf('format'), ['clang-format web-tools']);
  assert.deepEqual(needsOf('fuzz'), ['fuzzer']);
  assert.deepEqual(needsOf('lib'), []);
});
