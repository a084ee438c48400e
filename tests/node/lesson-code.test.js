// The lesson says that the C which it quotes is what runs. Each quoted function is broken in turn,
// in a copy, and the page's own calls and the console must then go wrong.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createEngine } from '../../web/src/engine/engine.js';
import { createRules, X } from '../../web/src/engine/rules.js';
import { root, run, scratch } from '../support/run.js';

const PRODUCTS = ['build/wasm/rules.wasm', 'build/wasm/engine.wasm', 'build/tictactoe'];
const gameAfter = (...moves) => ({ rows: 3, columns: 3, run: 3, first: X, moves });

/** What each function is made to return at once. */
const WRONG_ANSWERS = {
  game_move: 'TAKEN',
  game_check: 'IN_PLAY',
  count_equal: '0',
  game_wins_along: 'false',
  minimax_value: '0',
  minimax_alpha_beta: '0',
};

const quoted = [
  ...readFileSync(join(root, 'web/tools/bundle.js'), 'utf8').matchAll(
    /functionIn\('(.+?)', '(\w+)'\)/g,
  ),
].map(([, file, name]) => ({ file, name }));

/** Builds the copy, and says which of its parts still give the right answer. */
async function whatWorksIn(folder) {
  const { status, stderr } = run('make', ['-s', '-j2', ...PRODUCTS], { cwd: folder });
  assert.equal(status, 0, stderr);
  const [rulesWasm, engineWasm] = PRODUCTS.slice(0, 2).map(
    (path) => new WebAssembly.Module(readFileSync(join(folder, path))),
  );
  const [rules, engine] = [await createRules(rulesWasm), await createEngine(engineWasm)];
  const won = gameAfter(0, 3, 1, 4, 2);
  const input = 'a0 b0 a1 b1 a2\n';
  const winsAtA2 = (isPruned) =>
    engine.treeLevel(gameAfter(0, 3, 1, 4), 4, isPruned).branches[0].value === 1;
  const isPlayable = engine.read(won).result === X;
  return {
    firstScreen: rules.read(won).result === X,
    page: isPlayable,
    console: /X wins/.test(run(join(folder, PRODUCTS[2]), ['--first', 'x'], { input }).stdout),
    minimax: isPlayable && winsAtA2(false),
    alphaBeta: isPlayable && winsAtA2(true),
  };
}

test('the product notices when a function that the lesson quotes is broken', async (context) => {
  assert.deepEqual(
    quoted.map(({ name }) => name),
    Object.keys(WRONG_ANSWERS),
  );
  const folder = scratch(context);
  // The objects come too, so that only the broken file is compiled again.
  for (const name of ['Makefile', 'core', 'build/wasm', 'build/lib'])
    cpSync(join(root, name), join(folder, name), { recursive: true, preserveTimestamps: true });
  const failing = async () =>
    Object.entries(await whatWorksIn(folder)).flatMap(([part, works]) => (works ? [] : part));
  assert.deepEqual(await failing(), []);

  const everything = ['firstScreen', 'page', 'console', 'minimax', 'alphaBeta'];
  const expected = { minimax_value: ['minimax'], minimax_alpha_beta: ['alphaBeta'] };
  for (const { file, name } of quoted) {
    const source = readFileSync(join(folder, file), 'utf8');
    const head = new RegExp(`^\\w.* ${name}\\(.*\\) {$`, 'm');
    writeFileSync(join(folder, file), source.replace(head, `$& return ${WRONG_ANSWERS[name]};`));
    assert.deepEqual(await failing(), expected[name] ?? everything, name);
    writeFileSync(join(folder, file), source);
  }
});
