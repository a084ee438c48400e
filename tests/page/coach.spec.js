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
  await game.resume({ names: ['Ann', 'Bob'], round: { moves: [3, 0, 4] } });
  await game.button('Hint').click();
  await expect(game.advice).toHaveText(
    'Ann needs just one more mark on the yellow line. Take the right middle cell to block it.',
  );
  await expect(game.cell('b2')).toHaveClass(/picked/);
  expect(await litCells(page)).toBe('b0 b1 b2');
  await game.expectAccessible();
  await game.play('b2');
  await expect(game.advice).toBeEmpty();
});

for (const [link, words, lit] of [
  [
    'moves=a0,b0,a1,b1',
    'Take the top right corner. That finishes the yellow line, and you win.',
    'a0 a1 a2',
  ],
  [
    'moves=a0,a1,b1,c2',
    /^Take the (left middle cell|bottom left corner). That is a fork: two ways to win, and O can block only one/,
  ],
  [
    'moves=a1,b1,b0',
    /^X could make a fork, which is two ways to win at once. Take the .* to stop it/,
    'a0 a1 a2 b0 c0',
  ],
  [
    'moves=a0,b1,c2',
    /^Take the \w+ middle cell. If you took a corner, X would get two ways to win.$/,
    'a2 c0',
  ],
  ['moves=b1', /^Take the \w+ \w+ corner. If nobody makes a mistake, it will be a draw.$/, ''],
  [
    'vs=easy&side=o&moves=a0,b0,a1',
    'Easy needs just one more mark on the yellow line. Take the top right corner to block it. You can still be beaten, but play on!',
    'a0 a1 a2',
  ],
  [
    'board=15x15&vs=expert&side=o&moves=h7,g7,h8,g8,h6,a0,h9',
    /^Take (f8|k8) to block. Expert has a second way to win, though.$/,
    'f8 g8 h8 i8 j8 k8',
  ],
]) {
  test(`the hint for ${link}`, async ({ game, page }) => {
    const [, moves] = link.match(/^moves=(.*)/) ?? [];
    if (moves) {
      await game.resume({});
      await game.play(moves.replaceAll(',', ' '));
    } else await game.open(`#${link}`);
    await game.button('Hint').click();
    await expect(game.advice).toHaveText(words);
    await expect(page.locator('.picked')).toHaveCount(1);
    if (lit !== undefined) expect(await litCells(page)).toBe(lit);
  });
}

test('a forced win counts down, and can be shown', async ({ game, page }) => {
  await game.open('#board=15x15&vs=expert&moves=h5,a0,h6,a14,f7,o0,g7,o14');
  await game.button('Hint').click();
  await expect(game.advice).toHaveText('You can force a win in 3 moves. Start with h8.');
  await game.button('Show the win').click();
  await expect(page.locator('.ghost')).toHaveCount(5);
  await expect(game.cell('h8')).toHaveAccessibleName('h8, empty, move 1 of the win: X');
  await game.expectAccessible();
  await game.pause();
  await game.button('Hide the win').dblclick();
  await expect(page.locator('.ghost')).toHaveCount(0);
  await game.pause();
  await game.button('Show the win').click();
  await expect(page.locator('.ghost')).toHaveCount(5);
  await game.play('h8');
  await expect(game.status).toContainText('Your Turn');
  await game.button('Hint').click();
  await expect(game.advice).toContainText('That is a fork');
  await expect(page.locator('#message .miniature')).toBeVisible();
});
