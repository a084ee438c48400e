import { readFileSync } from 'node:fs';
import { seeded } from '../support/random.js';
import { loadWasm } from '../support/wasm.js';
import { expect, GamePage, NO_SCORES, SAVE_KEY, test, X_WINS } from './fixtures.js';

const store = (page, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, text]);

test('a win, Undo and the same win again are one victory, across reloads', async ({ game }) => {
  await game.start();
  await game.field('X Name').fill('Ann');
  await game.play(X_WINS);
  await game.button('Undo').click();
  await game.expectScore(0, 0, 0);
  await game.reload();
  await game.button('Redo').click();
  await game.reload();
  await expect(game.status).toContainText('Ann Won! Victory #1');
  await game.button('Continue').click();
  await game.reload();
  await game.expectScore(1, 0, 0);
});

test('a reload while the computer thinks', async ({ game }) => {
  await game.start({ Opponent: 'Expert' });
  await game.play('a0');
  await game.reload();
  await game.expectMarks('X...O....');
});

test('the version 1 sample opens whole @everywhere', async ({ game, page }) => {
  await game.open();
  await store(page, readFileSync(new URL('../samples/save-v1.json', import.meta.url), 'utf8'));
  await game.reload();
  await game.expectScore(1, 4, 7);
  await game.button('Redo').click();
  await game.expectMarks('......XO...XO.......');
  await expect(game.status).toContainText("Ann's Turn");
});

for (const [text, told] of [
  ['{"version":1,"na', 'damaged'],
  ['{"version":5}', 'newer version'],
]) {
  test(`a save that is ${told} is left as it is`, async ({ game, page }) => {
    await game.open();
    // As the page leaves: one that is still running would notice it, and say so, at once.
    await page.evaluate(
      ([key, text]) => addEventListener('pagehide', () => localStorage.setItem(key, text)),
      [SAVE_KEY, text],
    );
    await game.reload();
    await expect(game.notice).toContainText(told);
    await game.expectAccessible();
    await game.play('b1');
    await game.reload();
    await game.expectMarks(/^\.{4}[XO]/);
    await expect(game.notice).toBeEmpty();
    expect(await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY)).toBe(text);
  });
}

for (const fault of ['blocked', 'full']) {
  test(`with storage ${fault}, the game plays, and says so while it is true`, async ({
    game,
    page,
  }) => {
    await page.addInitScript((fault) => {
      const refuse = () => {
        throw new DOMException('', fault === 'full' ? 'QuotaExceededError' : 'SecurityError');
      };
      window.setItem = Storage.prototype.setItem;
      if (fault === 'full') Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, 'localStorage', { get: refuse });
    }, fault);
    await game.start();
    const warning = page.getByText(fault === 'full' ? 'storage is full' : 'block storage');
    await game.play(X_WINS);
    await game.expectScore(1, 0, 0);
    await page.evaluate(() => location.assign('#moves=z9'));
    await expect(game.notice).toContainText('off the board');
    await expect(warning).toBeVisible();
    await game.expectAccessible();
    if (fault !== 'full') return;
    await page.evaluate(() => {
      Storage.prototype.setItem = window.setItem;
    });
    await game.button('Continue').click();
    await expect(warning).toBeHidden();
    await game.reload();
    await game.expectScore(1, 0, 0);
  });
}

test("two tabs keep each other's score, even one that hears no news @everywhere", async ({
  game,
  context,
}) => {
  await game.start();
  const other = new GamePage(await context.newPage(), game.url);
  await other.page.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  await other.open();
  await game.play(X_WINS);
  await game.button('Continue').click();
  await expect.poll(async () => (await other.saved()).round.moves).toEqual([]);
  await other.play(X_WINS);
  await other.expectScore(2, 0, 0);
  await game.expectScore(2, 0, 0);
});

test('a question left open in one tab spares what another has done', async ({ game, context }) => {
  const scores = { ...NO_SCORES, friend: [2, 1, 0], easy: [5, 0, 0] };
  await game.resume({ scores, names: ['Ann', 'Bob'] });
  const other = new GamePage(await context.newPage(), game.url);
  await other.open();

  await game.button('Change Names').click();
  await game.burst('#edit2');
  await game.field('Name').fill('Bobby');
  await other.button('Change Names').click();
  await other.giveName('Anne', 'Ann');
  await other.page.keyboard.press('Escape');
  await expect(game.page.locator('#person1 strong')).toHaveText('Anne');
  await game.button('Done').click();
  await game.page.keyboard.press('Escape');
  await expect.poll(async () => (await other.saved()).round.names).toEqual(['Anne', 'Bobby']);

  await game.button('Restart Match Stats').click();
  await other.choose('Opponent', 'Easy');
  await game.expectScore(5, 0, 0);
  await game.button('Restart').click();
  await game.expectScore(5, 0, 0);
  await game.choose('Opponent', 'Two players');
  await game.expectScore(0, 0, 0);
});

for (const seed of [1, 2]) {
  test(`after random actions, page, save and engine agree (seed ${seed})`, async ({
    game,
    page,
  }) => {
    const random = seeded(seed);
    const pick = (list) => list[random(list.length)];
    const c = await loadWasm();
    const move = async () => {
      const empty = [...(await game.marks())].flatMap((mark, cell) => (mark === '.' ? cell : []));
      await page
        .locator('.cell')
        .nth(pick(empty) ?? 0)
        .dispatchEvent('click');
    };
    const setting = () =>
      game.choose(
        ...pick([
          ['Opponent', pick(['Two players', 'Two players', 'Easy'])],
          ['Board', pick(['3x3', '3x3', '4x4'])],
          ['First move', pick(['O', 'Random', 'Alternate'])],
        ]),
      );
    const press = (id) => () => page.evaluate((id) => document.querySelector(id)?.click(), id);
    const actions = [
      ...Array(12).fill(move),
      press('#undo'),
      press('#redo'),
      press('#continue'),
      press('#continue'),
      setting,
      () => game.reload(),
    ];

    const results = new Map();
    await game.start();
    for (let step = 0; step < 70; step++) {
      await pick(actions)();
      await expect(game.status).not.toContainText('thinking');
      const { round } = await game.saved();
      const place = (cell) => [Math.floor(cell / round.columns), cell % round.columns];
      expect(c.ttt_new(round.rows, round.columns, round.run, round.first)).toBe(0);
      for (const cell of round.moves) expect(c.ttt_move(...place(cell))).toBe(0);
      const marks = Array.from(
        { length: round.rows * round.columns },
        (_, cell) => '.XO'[c.ttt_cell(...place(cell))],
      );
      expect(await game.marks()).toBe(marks.join(''));
      await expect(game.status).toContainText([/Turn/, /won!/i, /won!/i, /Draw/][c.ttt_check()]);
      results.set(round.seed, [round.opponent, c.ttt_check()]);
      const all = [...results.values()].map(String);
      await game.expectScore(
        ...[1, 2, 3].map(
          (result) => all.filter((each) => each === `${round.opponent},${result}`).length,
        ),
      );
    }
  });
}

test('sound and language follow to another tab', async ({ game, context }) => {
  await game.open();
  const other = new GamePage(await context.newPage(), game.url);
  await other.open();
  await game.button('Sound').click();
  await game.choose('Language', 'ru');
  await expect(other.button('Звук')).toHaveAttribute('aria-pressed', 'false');
});
