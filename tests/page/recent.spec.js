import { twoYears } from '../support/profile.js';
import { PREFIX } from '../support/tab.js';
import { expect, test, X_WINS } from './fixtures.js';

test('rounds are listed, reviewed, resumed and cleared', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.resume({ names: ['<b>Ann</b>', 'Bob'], firstRule: 'x' });
  await game.play(X_WINS);
  await game.button('Continue').click();
  await game.play('b1 a0');
  await game.choose('Board', '5x5');
  await game.reload();

  const games = await game.openRecent();
  const year = `${new Date().getFullYear() % 100}`;
  await expect(games).toContainText(['Unfinished', '<b>Ann</b> Won!']);
  await expect(games.first()).toContainText(new RegExp(`Bob.*3×3.*${year}`));
  await expect(game.button('Resume')).toHaveCount(1);
  await game.expectAccessible();
  await games.last().getByRole('button').click();
  await expect(page.locator('#findings')).toContainText(
    "Bob's move 2, the left middle cell, lost the game.",
  );

  await game.openRecent();
  await game.button('Resume').click();
  await game.expectMarks('O...X....');
  await game.expectScore(1, 0, 0);

  await game.openRecent();
  await expect(games).toHaveCount(2);
  await game.button('Clear the list').click();
  await game.button('Clear').click();
  await expect(games).toHaveText([/on the board/]);
  await expect(page.locator('#recent :focus')).toHaveCount(1);
  await game.resume({});
  await game.openRecent();
  await expect(games).toHaveCount(0);
  await expect(page.getByText('Your rounds will be kept here')).toBeVisible();
  await game.expectAccessible();
});

test('a slip on the settings costs nothing', async ({ game, page }) => {
  await game.resume({ round: { rows: 15, columns: 15, run: 5, moves: [112, 113, 127] } });
  const marks = await game.marks();
  await game.burst('#game-strip [value=five]', '[value=other]');
  await page.keyboard.press('Escape');
  await game.button('Menu').click();
  await game.button('Restart Match Stats').click();
  await expect(game.notice).toContainText('already zero');
  expect(await game.marks()).toBe(marks);

  for (const slip of [
    () => game.choose('Board', '10x10'),
    () => game.button('New game').click(),
    async () => {
      await game.choose('Opponent', 'Easy');
      await game.choose('Opponent', 'Two players');
    },
  ]) {
    await slip();
    await game.expectMarks(/^\.+$/);
    await game.reload();
    await expect(game.status).toContainText('Undo brings back');
    await game.button('Undo').click();
    await game.expectMarks(marks);
  }
});

test('two years of games open as short lists, which lead to every game', async ({ game, page }) => {
  await game.open();
  await page.evaluate(
    (entries) => entries.map((entry) => localStorage.setItem(...entry)),
    Object.entries(twoYears()).map(([key, value]) => [PREFIX + key, JSON.stringify(value)]),
  );
  await game.reload();
  await game.expectScore(2000, 0, 0);
  await game.openRecent();
  const rows = page.locator('#games .row');
  await expect(page.locator('#recent .row')).toHaveCount(12);
  await game.expectAccessible();

  const more = page.locator('#games > :last-child > .link:only-child');
  await more.press('Enter');
  await expect(rows.nth(6)).toBeFocused();
  while (await more.count()) await more.press('Enter');
  await expect(rows).toHaveCount(100);
});
