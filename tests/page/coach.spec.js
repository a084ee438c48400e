import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';

test.use({ viewport: { width: 320, height: 568 } });

const litCells = (page) =>
  page
    .locator('.cell.lit')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(',')[0]).join(' '));

test('a hint gives its reason and lights its cells, until the next move', async ({
  game,
  page,
}) => {
  await game.start();
  await game.play('a0 a1 b1');
  await game.button('Hint').click();
  await expect(game.advice).toContainText('c2 blocks a line');
  await expect(game.cell('c2')).toHaveClass(/picked/);
  expect(await litCells(page)).toBe('a0 b1 c2');
  await game.expectAccessible();
  await game.play('c2');
  await expect(game.advice).toBeEmpty();
  await game.button('Hint').click();
  await expect(game.advice).toHaveText(/^(b0|c0) makes two threats at once/);
});

test('a hint tells stopping a fork from making one', async ({ game }) => {
  await game.open('#moves=a1,b1,b0');
  await game.button('Hint').click();
  await expect(game.advice).toHaveText(/^(a0|a2|c0) stops a fork/);
});

test('move values are proven on 3x3, and estimates on a big board', async ({ game, page }) => {
  await game.start();
  await game.choose('Move values', true);
  await expect(page.getByLabel(', empty, draw')).toHaveCount(9);
  await game.play('a0');
  await expect(page.getByLabel(', empty, loss in 3 moves')).toHaveCount(7);
  await expect(game.cell('b1')).toHaveAccessibleName('b1, empty, draw');
  await game.expectAccessible();
  await game.choose('Board', '15x15');
  await game.play('c2 c3');
  await expect(page.getByLabel('(estimate)')).toHaveCount(3);
  await game.button('Hint').click();
  await expect(game.advice).toContainText('nothing is proven');
  await game.expectAccessible();
});

test('a review finds the deciding move, and playing on leaves the score alone', async ({
  game,
}) => {
  await game.start();
  await game.play('a0 a1 b1 c2 b0 b2 c0');
  await game.button('Review').click();
  const findings = game.page.locator('#findings');
  const finding = 'Move 2, a1, lost the game. b1 would have held the draw.';
  await expect(game.button(finding)).toBeVisible();
  await game.expectAccessible();
  await game.button(finding).click();
  await game.expectMarks('XO.......');
  await expect(findings).toHaveText(finding);
  await game.button('Next').click();
  await expect(findings).toContainText('kept the win');
  await game.button('Previous').click();
  await game.button('Previous').click();
  await game.button('Play on from here').click();
  await game.play('b1 a1 a2 b0 c0');
  await expect(game.status).toContainText('O Won!');
  await game.button('My match').click();
  await game.expectScore(1, 0, 0);
});

test('a review says where nothing is proven', async ({ game }) => {
  await game.open('#board=15x15&moves=h5,a0,h6,a2,h7,a4,h8,a6,h9');
  await game.button('Review').click();
  await game.page.getByRole('button', { name: 'Before it, nothing is proven' }).click();
  await game.button('Previous').click();
  await expect(game.page.locator('#findings')).toContainText('nothing is proven here');
});

test('Learn follows the game, and quotes the real C', async ({ game, page }) => {
  await game.start();
  await expect(page.locator('#arrays')).toBeHidden();
  await game.button('Learn').click();
  await game.play('b1 a0 c0');
  await expect(page.locator('#arrays')).toHaveText(
    'a = ["O", " ", " "] b = [" ", "X", " "] c = ["X", " ", " "]',
  );
  await expect(page.locator('#facts dd')).toHaveText(['O', 'nobody', 'no', '3']);
  await game.button('Diagonal ↙, a2–c0: 2 marks of 3').focus();
  expect(await litCells(page)).toBe('a2 b1 c0');
  await game.button('Row, c0–c2: 1 mark of 3').hover();
  expect(await litCells(page)).toBe('c0 c1 c2');
  await game.expectAccessible();
  const source = readFileSync(new URL('../../core/game.c', import.meta.url), 'utf8');
  for (const name of ['move', 'check']) {
    const code = await page.locator(`#${name}-code`).textContent();
    expect(code).toContain(`game_${name}(`);
    expect(source).toContain(code);
  }
});
