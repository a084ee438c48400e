import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';

const source = (name) => readFileSync(new URL(`../../core/${name}`, import.meta.url), 'utf8');

async function learn(game, chapter, hash = '#moves=') {
  await game.open(hash);
  await game.button('Learn').click();
  await game.button(chapter).click();
}

test('State lights what a move changed, and the match is left alone', async ({ game, page }) => {
  await game.start({ Opponent: 'Expert' });
  await game.play('b1');
  await game.expectMarks('O');
  const [marks, saved] = [await game.marks(), await game.saved()];
  await game.button('Learn').click();
  await game.expectMarks(marks);
  await game.button('New game').click();
  await game.play('b1 a0 c0');
  await expect(page.locator('#arrays')).toHaveText(
    'a = ["O", " ", " "] b = [" ", "X", " "] c = ["X", " ", " "]',
  );
  await expect(page.locator('#facts dd')).toHaveText(['O', 'nobody', 'no', '3']);
  await expect(page.locator('#memory mark')).toHaveText(['"X"', 'O', '3']);
  await game.expectAccessible();
  await game.play('a1 a2');
  await expect(page.locator('#remark')).toContainText('This game is over.');
  await game.button('Play').click();
  await game.expectMarks(marks);
  expect(await game.saved()).toEqual(saved);
});

test('Move lights the line of the real C that decided the tap', async ({ game, page }) => {
  const lit = page.locator('#code mark');
  await learn(game, 'Move', '#moves=a0,b0,a1');
  expect(source('game.c')).toContain(await page.locator('#code').textContent());
  await game.play('a0');
  await expect(lit).toHaveText(/return TAKEN/);
  await game.expectAccessible();
  await game.button('Try a cell off the board').click();
  await expect(lit).toHaveText(/return OFF_BOARD/);
  await game.play('b1 a2');
  await expect(lit).toHaveText([/board\[row\]/, /move_count\+\+/, /ACCEPTED/]);
  await game.play('c2');
  await expect(lit).toHaveText(/return GAME_OVER/);
});

test('Check walks each direction a cell at a time', async ({ game, page }) => {
  await learn(game, 'Check', '#moves=a0,b1,a2');
  await expect(page.locator('#checks button:visible')).toHaveText([
    'Row, a0–a2: 1 unbroken mark of 3',
    'Column, a2–c2: 1 unbroken mark of 3',
    'Diagonal ↙, a2–c0: 1 unbroken mark of 3',
  ]);
  await game.play('c0 b0');
  for (const [remark, cell, lit] of [
    ['Row: b1 is not the same mark. Stop at 1.', 'b1', 1],
    ['Column: a0 is the same mark. That makes 2.', 'a0', 2],
    ['Column: c0 is not the same mark. Stop at 2.', 'c0', 2],
  ]) {
    await game.button('Next step').click();
    await expect(page.locator('#remark')).toHaveText(remark);
    await expect(game.cell(cell)).toHaveClass(/examined/);
    await expect(page.locator('.cell.lit')).toHaveCount(lit);
  }
  await game.play('c1 a1');
  await game.burst('#try-this', '#try-this');
  await expect(page.locator('#remark')).toHaveText(/That makes 3. That is a win./);
  await expect(page.locator('#checks button:visible')).toHaveCount(1);
  await game.expectAccessible();
});

test('Draw has a ninth-move win one tap away, even from a big board', async ({ game, page }) => {
  await learn(game, 'Draw', '#board=15x15&moves=h7');
  await expect(page.locator('#code mark')).toHaveText(/return IN_PLAY/);
  await game.button('A ninth-move win').click();
  await game.play('c2');
  await expect(game.status).toContainText('X Won!');
  await expect(page.locator('#remark')).toContainText('the line is found first');
  await game.expectAccessible();
});

test('Thinking counts, opens by keyboard, and greys out what is pruned', async ({ game, page }) => {
  await learn(game, 'Thinking');
  await expect(page.locator('#visited dd')).toHaveText(['549,946', '18,297', '43']);
  expect(source('minimax.c')).toContain(await page.locator('#code').textContent());
  await game.button('X a1: draw').press('Enter');
  await expect(game.button('O b0: X wins')).toBeVisible();
  await expect(game.button('X a1: draw')).toBeFocused();
  await expect(game.button('X a1: draw')).toHaveAttribute('aria-expanded', 'true');
  await page.check('#pruned');
  await expect(game.button('O b0: X wins, never looked at')).toBeVisible();
  await expect(game.button('O a0: draw')).toBeVisible();
  await game.expectAccessible();
});

test('a walk passes the values back up, and a big board is offered 3x3', async ({ game, page }) => {
  const remark = page.locator('#remark');
  const top = page.locator('#tree > :first-child .node');
  await learn(game, 'Thinking', '#board=15x15&moves=h7');
  await expect(remark).toContainText('too many games');
  await page.locator('#try-this').click();
  await expect(top).toHaveText(['?', '?', '?']);
  for (const words of [
    'Try a2. Its value depends on what O can do next.',
    'Try b1.',
    'Try c0. The game ends: X wins.',
    'X has tried every move, and passes the best up: X wins.',
    'Try c0.',
    'Try b1. The game ends: draw.',
    'X has tried every move, and passes the best up: draw.',
    'O has tried every move, and passes the best up: draw.',
  ]) {
    await game.button('Next step').press('Enter');
    await expect(remark).toContainText(words);
  }
  await expect(top).toHaveText(['draw', '?', '?']);
  await game.burst(...Array(8).fill('#try-this'));
  await expect(remark).toHaveText('X has tried every move, and passes the best up: X wins.');
  await expect(top).toHaveText(['draw', 'O wins', 'X wins']);
  await expect(page.locator('#visited dd')).toHaveText(['11', '9', '1']);
  await game.button('My board').click();
  await expect(game.cell('h7')).toHaveAttribute('aria-label', 'h7, X');
});

test('the Russian lesson quotes no English comment', async ({ game, page }) => {
  await learn(game, 'Draw');
  await expect(page.locator('#code .comment')).toHaveCount(2);
  await game.choose('#language', 'ru');
  for (const chapter of ['move', 'draw', 'thinking']) {
    await page.locator(`#go-${chapter}`).click();
    await expect(page.locator('#code')).toHaveText(/^[^/]*return[^/]*$/);
    await expect(page.locator('#source')).toBeHidden();
  }
});

test('Learn has an address, and does not take its position from a puzzle', async ({
  game,
  page,
}) => {
  await game.open('#puzzle=14');
  await game.button('Learn').click();
  await game.expectMarks('.........');
  await game.button('Check').click();
  await game.play('b1');
  await game.reload();
  await expect(game.button('Check')).toHaveAttribute('aria-current', 'true');
  await game.expectMarks(/^....[XO]....$/);
  await page.goBack();
  await expect(game.status).toContainText('X wins in 2');
});
