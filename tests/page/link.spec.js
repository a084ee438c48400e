import { expect, test, X_WINS } from './fixtures.js';

const paste = (page, hash) => page.evaluate((hash) => location.assign(hash), hash);

/** Gives the browser just these ways to pass a link on. */
const allow = (page, ways) =>
  page.addInitScript((ways) => {
    const record = (way) => async (value) => {
      window.passed = [way, value.url ?? value];
    };
    Object.defineProperty(navigator, 'share', {
      value: ways.includes('sheet') ? record('sheet') : undefined,
    });
    Object.defineProperty(navigator, 'clipboard', {
      value: ways.includes('clipboard') ? { writeText: record('clipboard') } : undefined,
    });
  }, ways);

for (const ways of [['sheet', 'clipboard'], ['clipboard'], []]) {
  test(`Share uses ${ways[0] ?? 'text to select'}`, async ({ game, page, hosted }) => {
    await allow(page, ways);
    await game.start();
    await game.field('X Name').fill('Ann & Co');
    await game.play('b1 a0');
    await game.button('Share').click();
    const url = `${game.url}#board=3x3&run=3&first=x&x=Ann+%26+Co&moves=b1,a0`;
    if (ways.length > 0)
      await expect.poll(() => page.evaluate(() => window.passed)).toEqual([ways[0], url]);
    else await expect(page.getByRole('textbox', { name: 'Copy this link' })).toHaveValue(url);
    await expect(page.getByText('only on this computer').filter({ visible: true })).toHaveCount(
      hosted ? 0 : 1,
    );
    await game.expectAccessible();
  });
}

test('a linked game is stepped through and played on, and leaves the match alone', async ({
  game,
  page,
}) => {
  await game.start();
  await game.play(X_WINS);
  const saved = await game.saved();
  await paste(page, '#BOARD=3X3&x=%3Cb%3EAl%3C/b%3E&MOVES=B1%2CA0,%20a1,c2.');
  await game.expectMarks('OX..X...O');
  await game.expectAccessible();
  await game.button('Undo').click();
  await game.expectMarks('OX..X....');
  await game.button('Redo').click();
  await game.play('c1');
  await game.reload();
  await expect(game.status).toHaveText('X played c1. <b>Al</b> Won!');
  expect(await game.saved()).toEqual(saved);
  await game.button('My match').click();
  await game.expectMarks('XXXOO....');
  await game.expectScore(1, 0, 0);
  expect(await page.evaluate(() => location.href)).toBe(game.url);
  await page.evaluate(() => history.back());
  await game.expectMarks('OX..X..XO');
});

test('a bad link names its cause and changes nothing', async ({ game, page }) => {
  await game.open('#board=3x3&moves=b1,a0,c2,b1');
  await expect(game.notice).toContainText('move 4, b1: that cell is taken');
  await paste(page, '#moves=c2');
  await game.expectMarks('........X');
  await expect(game.notice).toBeEmpty();
  await paste(page, `#moves=${'a'.repeat(9000)}`);
  await expect(game.notice).toContainText('too long');
  await game.reload();
  await game.expectMarks('........X');
});
