import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { root, run, scratch } from '../support/run.js';

/** Lints a tree that holds just these files, and returns what it printed. */
function lint(context, tree, files) {
  const folder = scratch(context);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, tree, name)), { recursive: true });
    writeFileSync(join(folder, tree, name), text);
  }
  const { status, stderr } = run('node', [join(root, 'tests/lint/layers.js'), tree], {
    cwd: folder,
  });
  assert.equal(status, stderr ? 1 : 0);
  return stderr;
}

test('an include may point down, and not up', (context) => {
  const headers = { 'game.h': '', 'mnk/search/search.h': '', 'players/steps.h': '' };
  const including = (file, header) =>
    lint(context, 'core', { ...headers, [file]: `#include <limits.h>\n#include ${header}\n` });
  assert.equal(including('mnk/distance.c', '"mnk/search/search.h"'), '');
  assert.equal(including('players/player.c', '"game.h"'), '');
  for (const [file, header] of [
    ['game.c', '"players/steps.h"'],
    ['mnk/network/network.c', '"mnk/search/search.h"'],
    ['mnk/distance.c', '"../players/steps.h"'],
    ['mnk/distance.c', '<players/steps.h>'],
  ])
    assert.match(including(file, header), new RegExp(`^core/${file} may not use`));
});

test('an import that points up is found in any form, types included', (context) => {
  const forms = [
    "import { a } from 'PATH';",
    "import 'PATH';",
    "export * from 'PATH';",
    "await import('PATH');",
    "/**\n * @import { A } from\n *   'PATH'\n */",
    "/** @type {import('PATH').A} */",
  ];
  const importing = (path) =>
    lint(context, 'web/src', { 'model/round.js': forms.join('\n').replaceAll('PATH', path) });
  assert.equal(importing('../engine/engine.js'), '');
  assert.equal(importing('../board/board.js').match(/may not use/g).length, forms.length);
});

test('a feature may use what the features share, but not another feature', (context) => {
  const importing = (file, path) => lint(context, 'web/src', { [file]: `import '${path}';` });
  assert.equal(importing('features/play/view.js', '../feature.js'), '');
  assert.equal(importing('features/play/views/turn.js', '../state.js'), '');
  assert.equal(importing('shell/main.js', '../features/play/view.js'), '');
  assert.match(importing('features/play/view.js', '../review/view.js'), /may not use/);
  assert.match(importing('features/feature.js', './play/view.js'), /may not use/);
});

test('a game may use what the games share and the classic game, but no other game', (context) => {
  const including = (file, header) =>
    lint(context, 'core', { [header]: '', [file]: `#include "${header}"` });
  assert.equal(including('games/new/rules.c', 'games/rules.h'), '');
  assert.equal(including('games/new/engine.c', 'games/classic/engine.h'), '');
  assert.match(including('games/new/rules.c', 'games/ultimate/rules.h'), /may not use/);
  assert.match(including('games/classic/rules.c', 'games/ultimate/rules.h'), /may not use/);
  assert.match(including('games/rules.c', 'games/classic/rules.h'), /may not use/);
});

test('a file in no layer is an error', (context) => {
  assert.match(lint(context, 'core', { 'extras/a.c': '' }), /none of the layers/);
  assert.match(lint(context, 'web/src', { 'main.js': '' }), /none of the layers/);
  assert.equal(lint(context, 'web/src', { 'globals.d.ts': "import('./shell/main.js');" }), '');
});
