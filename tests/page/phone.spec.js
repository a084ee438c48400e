// What only a phone shows: the players' cards, and the board toward the thumb.
import { linkTo } from '../support/links.js';
import { DRAWN, expect, test, X_WINS } from './fixtures.js';

test.beforeEach(({ page }) => page.setViewportSize({ width: 390, height: 844 }));

test('the cards show whose turn it is, who won, and the score', async ({ game, page }) => {
  const [x, o] = [page.locator('#card1'), page.locator('#card2')];
  await game.resume({ names: ['Ann', 'Bob'] });
  await expect(x).toHaveAccessibleName(/^Change Names: Ann Your turn Victories: 0$/);
  await expect(page.locator('#stats')).toBeHidden();
  const board = await page.locator('#grid').boundingBox();
  expect(board.width).toBeGreaterThan(370);
  expect(board.y + board.height / 2).toBeGreaterThan(844 / 2);

  await game.play('a0');
  await expect(page.locator('#cards .moving')).toHaveId('card2');
  await expect(game.status).toContainText("It is Bob's Turn");
  await game.play(X_WINS.slice(3));
  await expect(x.locator('[href="#i-crown"]')).toHaveCount(1);
  await expect(o).not.toHaveClass(/winning/);
  await expect(page.locator('#cards .count')).toHaveText(['1', '0', '0']);
  await game.expectAccessible();

  await game.burst('#continue');
  await game.play(DRAWN);
  await expect(page.locator('#cards .winning')).toHaveText('1 draw');
});

test('the card of a player with no name does not say "O as O"', async ({ game, page }) => {
  await game.resume({ names: ['Ann', ''] });
  await expect(page.locator('#cards .note')).toHaveText(['Your turn', '']);
  await game.play('a0');
  await expect(page.locator('#cards .note')).toHaveText(['as X', 'Your turn']);
});

test("a person's card asks for that name, and the computer's opens the faces", async ({
  game,
  page,
}) => {
  await game.resume({});
  await page.locator('#card2').click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Who is playing O?');
  await game.pause();
  await game.giveName('Bob');
  await expect(page.locator('#card2 bdi')).toHaveText('Bob');

  await page.locator('#computer').check();
  await page.getByRole('button', { name: /^Level/ }).click();
  await game.pause();
  await page.getByRole('button', { name: /^Hard/ }).click();
  await expect(page.locator('#card2 [href="#body-hard"]')).toHaveCount(1);
  await expect(page.locator('#card2')).toBeFocused();
});

test('a double tap on Undo after the end only undoes', async ({ game, page }) => {
  const lefts = () =>
    page.locator('.tool').evaluateAll((tools) => tools.map((tool) => tool.offsetLeft));
  await game.resume({ round: { moves: [0, 3, 1, 4, 2] } });
  const inMatch = await lefts();
  await game.button('Undo').dblclick();
  await game.expectMarks('XX.O.....');
  expect(await lefts()).toEqual(inMatch);

  await game.open(linkTo({ moves: [0, 3, 1, 4] }));
  await game.pause();
  await game.play('a2');
  const byLink = await lefts();
  await game.button('Undo').dblclick();
  await game.expectMarks('XX.OO....');
  expect(await lefts()).toEqual(byLink);
});

test('the Menu shows a setting only where it applies', async ({ game, page }) => {
  const settings = () => page.locator('#menu label:visible').allTextContents();
  for (const [round, hash, expected] of [[{}, '', 'First move, Language, Theme']]) {
    await game.resume({ round }, hash);
    await game.button('Menu').click();
    expect((await settings()).join(', ')).toBe(expected);
  }
});
