import { expect, test } from './fixtures.js';

const back = (page) => page.evaluate(() => history.back());

test('a review survives a reload, and Back and Forward lead out and in @everywhere', async ({
  game,
  page,
}) => {
  await game.resume({ round: { moves: [0, 3, 1, 4, 2] } });
  await game.button('Review').click();
  await expect(game.status).toContainText('Move 2 of 5');
  await game.button('Next').click();
  await game.reload();
  await expect(game.status).toContainText('Move 3 of 5');
  await game.button('Menu').click();
  await back(page);
  await expect(game.status).toContainText('X Won!');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.evaluate(() => history.forward());
  await expect(game.status).toContainText('Move 3 of 5');
});

test('after going to and fro between Play and Puzzles, one Back leaves', async ({ game, page }) => {
  await page.goto(`${game.url}?before`);
  await game.open();
  for (let trip = 0; trip < 3; trip++) {
    await game.button('Puzzles').click();
    await expect(game.status).toContainText('X wins in');
    await game.button('Play').click();
    await expect.poll(() => page.evaluate(() => location.href)).toBe(game.url);
  }
  await back(page);
  await expect(async () =>
    expect(await page.evaluate(() => location.search)).toBe('?before'),
  ).toPass();
});
