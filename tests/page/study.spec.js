import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';

const GAME = '[Black "Ann"]\n[White "Bob"]\n1. h8 h9 2. i8 i9 3. g9 f10 4. i7 j6 5. g8 f8';

async function openRecord(game, text) {
  await game.button('Menu').click();
  await game.button('Open a record').click();
  await game.field('Record').fill(text);
  await game.button('Open').click();
  await game.button('Analysis').click();
}

async function savedSgf(game, page) {
  const download = page.waitForEvent('download');
  await game.button('Save as SGF').click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('a club player tries other moves, saves the work, and opens it again', async ({
  game,
  page,
}) => {
  await game.open();
  await openRecord(game, GAME);
  const moves = page.locator('#moves');
  await moves.getByRole('button', { name: '2. h9' }).click();
  await expect(page.getByLabel(/, choice [123], X ≈ \d+%$/)).toHaveCount(3);
  await expect(page.locator('#depth')).toHaveText(/Depth \d+/);
  await game.play('j10 k11');
  await game.field('Comment').fill('<i>Sharp</i>');
  await moves.getByRole('button', { name: '3. j10' }).click();
  await page.keyboard.press('ArrowUp');
  await expect(moves.locator('[aria-current]')).toHaveText('3. i8');
  await page.keyboard.press('ArrowLeft');
  await game.play('c3');
  await page.keyboard.press('ArrowLeft');
  await expect(moves.locator('[aria-current]')).toHaveText('2. h9');
  await game.expectAccessible();

  const listed = await moves.textContent();
  expect(listed).toContain('3. i83. j104. k11<i>Sharp</i>3. c34. i9');
  await page.reload();
  await expect(moves).toHaveText(listed);
  const sgf = await savedSgf(game, page);
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await game.open();
  await openRecord(game, sgf);
  await expect(moves).toHaveText(listed);
  expect(await savedSgf(game, page)).toBe(sgf);
});

test('a small board shows every value, and a study is kept in Recent games', async ({
  game,
  page,
}) => {
  await game.start();
  await game.play('a0');
  await game.button('Menu').click();
  await game.button('Analysis').click();
  await expect(page.getByLabel(/, empty, .*loss in 3 moves/)).toHaveCount(7);
  await expect(game.cell('b1')).toHaveAccessibleName('b1, empty, choice 1, draw');
  await page.locator('#line1').click();
  await expect(page.locator('#standing')).toHaveText('X wins in 3');
  await game.expectAccessible();
  await game.button('Back').click();
  await game.expectMarks('X........');
  await game.openRecent();
  await game.expectAccessible();
  await page.locator('#studies .row').click();
  await expect(page.locator('#standing')).toHaveText('X wins in 3');
});

test('a double click on Delete takes one move', async ({ game, page }) => {
  await game.open('#moves=b1,a0,c2');
  await game.button('Delete from here').dblclick();
  await expect(page.locator('#moves button')).toHaveText(['1. b1', '2. a0']);
});

test('a position is set up, and played against a level', async ({ game, page }) => {
  await game.open('#analysis&board=3x3');
  await game.button('Set up a position').click();
  await game.play('a0 a1');
  await game.button('Done').click();
  await expect(game.notice).toContainText('two marks more');
  await game.expectAccessible();
  await page.locator('#brush2').check();
  await game.play('b0 b1');
  await game.button('Done').click();
  await game.button('Play from here').click();
  await game.play('c2');
  await game.expectMarks('XX.OOO..X');
  await game.button('Back').click();
  await game.expectMarks('XX.OO....');
});
