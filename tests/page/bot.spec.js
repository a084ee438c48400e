import { readFileSync } from 'node:fs';
import { STEPS } from '../../web/src/features/bot/steps.js';
import { startServer } from '../support/server.js';
import { expect, test } from './fixtures.js';

const remark = (game) => game.page.locator('#bot-remark');

/** Firefox's driver would type it, and the editor would then close each bracket a second time. */
const paste = (page, code) =>
  page.locator('#bot-code').evaluate((area, text) => {
    area.value = text;
    area.dispatchEvent(new Event('input', { bubbles: true }));
  }, code);

async function run(game, code) {
  if (code) await paste(game.page, code);
  await game.pause();
  await game.button('Run').click();
}

test('the first bot is beaten, replayed and played against; minimax is unbeatable', async ({
  game,
  page,
}) => {
  await game.open();
  await game.button('Learn').click();
  await game.button('Write a bot').click();
  await run(game);
  await expect(remark(game)).toContainText('can be beaten');
  await game.play('b1');
  await game.expectMarks('O...X....');
  await game.field('Replay a loss to Expert').selectOption({ index: 2 });
  await expect(remark(game)).toContainText('lost the game');
  await expect(page.locator('.blamed, .picked')).toHaveCount(2);
  await game.expectAccessible();
  await game.field('Step').selectOption('4');
  await game.button('Use our code for this step').click();
  await run(game);
  await expect(remark(game)).toContainText('unbeatable', { timeout: 60000 });
  await expect(page.locator('#tallies td:nth-child(4)')).toHaveText(['0', '0', '0', '0']);
  await game.field('Your bot').press('Enter');
  await expect(remark(game)).toContainText('has changed');
});

test('a bot that goes wrong is explained, and the page goes on @everywhere', async ({
  game,
  page,
  browserName,
}) => {
  const syntax = (words) => (browserName === 'firefox' ? 'has a syntax error' : words);
  await game.open('#learn=bot');
  const firstEmpty =
    'for (const r of "abc") for (const c of [0, 1, 2]) if (b[r][c] === " ") return r + c;';
  for (const [code, words] of [
    [
      'function bot(b) {\n  if (b.b[1] === "X") b.d[0].e;\n  return "b1";\n}',
      /Line 2.*TypeError.*play X on this board, after b1 \w\d/,
    ],
    ['// one\n// two\nfunction bot( {', syntax(/Line 3.*SyntaxError/)],
    ['function bot() {\n  if (true) {\n}\n', syntax(/^The code ends too early.*\)$/)],
    ['function bot() {\n  return “b1”;\n}', 'Line 2 has curly quotes'],
    ['const bot = () => bot();', 'calling itself'],
    ['function robot() {}', 'no function that is named bot'],
    ['const bot = () => [1, 1];', 'returned [1,1]. It must return a cell'],
    ['const bot = () => "<b>z9</b>";', 'returned "<b>z9</b>", but a cell is written like b1'],
    ['const bot = () => "b1";', 'that cell is taken'],
    [
      `function bot(b) { if (Math.random() < 1e-9) return "b1"; ${firstEmpty} }`,
      'cannot be proven',
    ],
    [
      'function bot() { for (;;) { console.log("x".repeat(9999)); postMessage(1); } }',
      'no answer in 5 seconds',
    ],
  ]) {
    await run(game, code);
    await expect(remark(game)).toContainText(words, { timeout: 20000 });
  }
  expect((await page.locator('#printed').textContent()).length).toBeLessThan(11000);
  await run(game, 'for (;;);');
  await game.pause();
  await game.button('Stop').click();
  await expect(remark(game)).toHaveText('The test was stopped.');
});

test('a bot reaches neither the page, its storage, nor a server @everywhere', async ({
  page,
  site,
}) => {
  const server = await startServer();
  await page.goto(`${site.url}#learn=bot`);
  const code = `
    const tries = {
      page: () => document.title,
      storage: () => localStorage.length,
      database: () => indexedDB.open('any'),
      caches: () => caches.keys(),
      fetch: () => fetch('${server.url}?bot', { mode: 'no-cors' }),
      scripts: () => importScripts('${server.url}sw.js?bot'),
      module: () => import('${server.url}engine.mjs?bot'),
      eval: () => eval('1'),
    };
    Promise.allSettled(Object.values(tries).map(async (each) => each())).then((all) =>
      console.log(origin, Object.keys(tries).filter((_, index) => all[index].status === 'fulfilled')));
    function bot(b) { for (const r of "abc") for (const c of [0, 1, 2]) if (b[r][c] === " ") return r + c; }`;
  await paste(page, code);
  await page.locator('#run-bot').click();
  await expect(page.locator('#printed')).toHaveText('null []');
  server.stop();
  expect(server.requests).toEqual([]);
});

test('the editor indents, lets the keyboard go, and keeps its code without running it', async ({
  game,
  page,
}) => {
  await game.open('#learn=bot&code=alert(1)');
  const editor = game.field('Your bot');
  await editor.fill('console.log(1); {');
  for (const key of ['Enter', 'a', 'Tab']) await page.keyboard.press(key);
  const code = 'console.log(1); {\n  a';
  await expect(editor).not.toBeFocused();
  await game.reload();
  await expect(editor).toHaveValue(code);
  await expect(page.locator('#printed')).toBeHidden();
  await paste(page, 'x'.repeat(50001));
  await expect(game.notice).toContainText('not added');
  await game.button('Use our code for this step').click();
  await game.button('Replace').click();
  await expect(editor).toHaveValue(/^function bot/);
});

test('the code can be downloaded @chromium', async ({ game, page }) => {
  await game.open('#learn=bot');
  await game.field('Your bot').fill('// мой бот');
  const download = page.waitForEvent('download');
  await game.button('Download').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('// мой бот');
});

test('what is printed before an error is kept, and the error goes once the code changes', async ({
  game,
  page,
}) => {
  await game.open('#learn=bot');
  await run(
    game,
    'function bot() {\n  console.log(new Set([1]));\n  console.log(new Error("no"));\n  null.a;\n}',
  );
  await expect(page.locator('#printed')).toHaveText('[1] Error: no');
  await expect(page.locator('.faulty')).toHaveText('null.a;');
  await game.expectAccessible();
  await game.field('Your bot').press('Enter');
  await expect(remark(game)).toContainText('has changed');
  await expect(page.locator('.faulty')).toHaveCount(0);
});

test('results, and a game against the bot, outlast a look at the lesson', async ({ game }) => {
  await game.open('#learn=bot');
  await run(game);
  await expect(remark(game)).toContainText('can be beaten');
  await game.button("How it's coded").click();
  await game.button('Write a bot').click();
  await expect(remark(game)).toContainText('can be beaten');
  await game.play('b1');
  await game.expectMarks('O...X....');
});

test('a tournament ranks a class, and one that loops or throws forfeits', async ({
  game,
  page,
}) => {
  const file = (name, code) => ({ name, mimeType: 'text/javascript', buffer: Buffer.from(code) });
  await game.open('#learn=bot');
  await page.setInputFiles('#bot-files', Array(41).fill(file('a.js', '')));
  await expect(page.getByRole('dialog')).toContainText('up to 40 files');
  await page.setInputFiles('#bot-files', [
    file('loops.js', 'function bot() { for (;;); }'),
    file('<b>first.js', `\ufeff${STEPS[0].code.replaceAll('\n', '\r\n')}`),
    file('throws.js', 'null.a'),
    file('minimax.js', STEPS[4].code),
  ]);
  const rows = page.locator('#standings tr');
  await expect(rows).toHaveText([/^loops.js$/, /^<b>first.js$/, /^throws.js$/, /^minimax.js$/]);
  await page.locator('#run-tournament').click();
  await expect(page.getByRole('dialog')).toContainText('is over', { timeout: 60000 });
  await expect(rows).toHaveText([
    /^minimax.js.*6–0–0Proven unbeatable/,
    /^<b>first.js.*4–0–2It can be beaten/,
    /^loops.js0–0–6It forfeits.*5 seconds/,
    /^throws.js0–0–6It forfeits/,
  ]);
  await game.expectAccessible();
  await game.field('Replay: <b>first.js').selectOption({ index: 42 });
  await expect(remark(game)).toContainText(/against minimax.js.*lost the game/);

  await page.setInputFiles('#bot-files', file('mine.js', '// mine'));
  await expect(game.field('Your bot')).toHaveValue('// mine');
});
