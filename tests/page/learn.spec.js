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

test('Move does not ask for a move in a game that is over', async ({ game, page }) => {
  await learn(game, 'Move', '#moves=a0,b0,a1,b1,a2');
  await expect(page.locator('#remark')).toContainText('This game is over.');
});

test('Check walks each direction a cell at a time', async ({ game, page }) => {
  await learn(game, 'Check', '#moves=a0,b1,a2');
  await expect(page.locator('#checks button:visible')).toHaveText([
    'Row, a0–a2: ?',
    'Column, a2–c2: ?',
    'Diagonal ↙, a2–c0: ?',
  ]);
  await game.button('Next step').click();
  await expect(page.locator('#checks button').first()).toHaveText(
    'Row, a0–a2: 1 unbroken mark of 3',
  );
  await expect(page.locator('#code mark')).toHaveText([/while/, /return steps/, />= game->run/]);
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
  await game.button('Step back').click();
  await expect(game.cell('a0')).toHaveClass(/examined/);
  await game.play('c1 a1');
  await game.burst('#try-this', '#try-this');
  await expect(page.locator('#remark')).toHaveText(/That makes 3. That is a win./);
  await expect(game.button('Start over')).toBeVisible();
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

test('Thinking counts, takes arrow keys, and crosses out what is skipped', async ({
  game,
  page,
}) => {
  await learn(game, 'Thinking');
  await expect(page.locator('#visited dd')).toHaveText(['549,946', '18,297', '43']);
  expect(source('minimax.c')).toContain(await page.locator('#code').textContent());
  await game.button('Skip to the choice').click();
  await game.button('X a0: draw').press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expect(game.button('O b0: X wins')).toBeVisible();
  await expect(game.button('X a1: draw')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(game.button('O a0: draw')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(game.button('X a1: draw')).toBeFocused();
  await page.check('#pruned');
  await expect(game.button('O b0: skipped')).toHaveClass(/skipped/);
  await expect(page.locator('#code')).toContainText('minimax_alpha_beta');
  await game.expectAccessible();
});

test('a walk lights its code, ends in a choice, and plays it', async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const remark = page.locator('#remark');
  const top = page.locator('#tree > :first-child .node');
  await learn(game, 'Thinking', '#board=15x15&moves=h7');
  await expect(remark).toContainText('too many games');
  await page.locator('#try-this').click();
  await expect(top).toHaveText(['?', '?', '?']);
  for (const [words, code, imagined] of [
    ['What if X takes the top right corner?', /int value = minimax_value/, 1],
    ['What if O takes the centre?', /int value = minimax_value/, 2],
    ['the game ends, and X wins.', /value > best/, 3],
    ['So if O takes the centre, X wins.', /return best/, 2],
  ]) {
    await game.button('Next step').press('Enter');
    await expect(remark).toContainText(words);
    await expect(page.locator('#code mark').last()).toHaveText(code);
    await expect(page.locator('.cell.ghost')).toHaveCount(imagined);
    await expect(page.locator('#code')).toBeInViewport({ ratio: 0.98 });
  }
  await game.burst(...Array(12).fill('#try-this'));
  await expect(top).toHaveText(['draw', 'O wins', 'X wins']);
  await expect(page.locator('#tree > :first-child .best')).toHaveText('X wins');
  await expect(remark).toContainText('so X takes the bottom left corner.');
  await game.button('Play it').click();
  await expect(game.status).toContainText('X Won!');
  await game.burst('#undo', '#undo');
  await expect(game.cell('h7')).toHaveAttribute('aria-label', 'h7, X');
});

test('the code is fit to project, and Share gives the position', async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.open('#learn=check&board=3x3&moves=b1,a0,a2,c0,b0');
  const size = await page.locator('#code').evaluate((code) => getComputedStyle(code).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThan(19);
  const [label, cell] = await Promise.all(
    [page.locator('#column-labels > *').first(), game.cell('a0')].map((part) => part.boundingBox()),
  );
  expect(label.x + label.width / 2).toBeCloseTo(cell.x + cell.width / 2, 0);
  await game.button('Share').click();
  expect(await page.inputValue('#link')).toMatch(/#learn=check&.*moves=b1,a0,a2,c0,b0$/);
});

test("Why that move? explains the computer's move, and leads back", async ({ game, page }) => {
  await game.resume({ opponent: 'expert', round: { moves: [0, 4] } });
  await game.button('Why that move?').click();
  await expect(game.advice).toHaveText(
    'Expert worked the game out to the end, and took the centre.',
  );
  await game.button('See how it thinks').click();
  await expect(page.locator('#remark')).toContainText('Expert worked the game out to the end');
  await game.button('Back').click();
  await game.expectMarks('X...O....');
});

test('How to win judges a try, and goes on to the next idea', async ({ game, page }) => {
  await learn(game, 'How to win');
  await game.play('c2');
  await expect(game.advice).toContainText('Try another move.');
  await game.expectAccessible();
  await game.play('c0');
  await game.button('Continue').click();
  await game.reload();
  await expect(page.locator('#idea-title')).toHaveText('Block');
  await game.expectAccessible();
  await game.button("How it's coded").click();
  await expect(game.button('The board')).toHaveAttribute('aria-current', 'true');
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

test('JavaScript stands beside the C, the same line is lit in both, and an early draw goes wrong', async ({
  game,
  page,
}) => {
  await learn(game, 'Move', '#moves=a0');
  await game.play('a0');
  await expect(page.locator('.listing mark')).toHaveText([/return 'taken'/, /return TAKEN/]);
  for (const _ of [1, 2, 3, 4]) await game.button('Next').click();
  await expect(page.locator('#new-in-c')).toContainText('the board of the game at that address');
  await expect(page.locator('.listing mark')).toHaveText([/game->board/]);
  await game.button('Draw').click();
  await page.getByLabel(/after eight moves/).check();
  await game.play('c2');
  await expect(page.locator('.listing mark')).toHaveText([/'draw'/, /wins_along/, /win_for/]);
  await expect(page.locator('#remark')).toContainText('had already called a draw');
});

test('Into wasm follows a tap, a step at a time on a phone', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open('#learn=wasm&moves=a0');
  await game.play('b1');
  const step = page.locator('#tap-steps li:visible');
  for (const words of [
    /tapped b1/,
    /ttt_move\(1, 1\).*answers 0/,
    /a 100b 020c 000/,
    /ttt_check\(\).*answers 0/,
    /number 2.*as O/,
  ]) {
    await expect(step).toHaveText([words]);
    await game.expectAccessible();
    await game.button('Next').click();
  }
  await expect(page.locator('#chapter-list')).toHaveValue('thinking');
});
