import { linkTo } from '../support/links.js';
import { expect, test, X_WINS } from './fixtures.js';

async function restore(game, buffer) {
  await game.button('Menu').click();
  await game.page.setInputFiles('#backup-file', { name: 'a.json', mimeType: 'text/plain', buffer });
}

test('a backup is saved as a file, and restored in an empty browser @everywhere', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.fileName = this.download;
    };
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL(Object.assign(window, { file: blob }).file);
  });
  await game.resume({ names: ['Ann', 'Маша'] });
  await game.play(X_WINS);
  await game.button('Menu').click();
  await game.button('Save a backup').click();
  await expect(page.getByRole('dialog')).toContainText('If no file came');
  await expect(game.button('Copy as text')).toBeVisible();
  await game.expectAccessible();
  const [name, text] = await page.evaluate(async () => [window.fileName, await window.file.text()]);
  expect(name).toMatch(/^tic-tac-toe-\d{4}-\d\d-\d\d\.json$/);

  await page.evaluate(() => localStorage.clear());
  await game.reload();
  for (const [buffer, message] of [
    [Buffer.from(text.slice(0, -9)), 'this backup is damaged'],
    [Buffer.from(`\ufeff${text}`, 'utf16le'), 'Added from the backup: 2 players, 1 result'],
    [Buffer.from(text + ' '.repeat(16 * 2 ** 20)), 'was here already'],
  ]) {
    await restore(game, buffer);
    await expect(game.notice).toContainText(message);
  }
  await expect(page.locator('#stats bdi')).toHaveText(['Ann', 'Маша']);
  await game.expectScore(1, 0, 0);
  await game.expectAccessible();
});

for (const isKept of [true, false]) {
  test(`the browser is asked to keep what is earned, and a refusal brings a backup near (${isKept})`, async ({
    game,
    page,
  }) => {
    let requests = 0;
    await page.exposeFunction('persist', () => ++requests && isKept);
    await page.addInitScript(() => {
      if (window.StorageManager) StorageManager.prototype.persist = () => window.persist();
    });
    await game.start();
    await game.play(X_WINS);
    await page.goto('about:blank');
    await game.open(linkTo({ moves: [4], score: [1, 0, 0] }));
    await game.pause();
    expect(requests).toBe(0);
    await game.play('a0');
    await expect.poll(() => requests).toBe(1);
    await expect(game.notice).toHaveText(isKept ? '' : /may delete your games/);
    await expect(game.button('Save a backup')).toHaveCount(isKept ? 0 : 1);
    await game.reload();
    await game.button('Undo').click();
    await game.pause();
    expect(requests).toBe(1);
    await page.clock.setFixedTime(Date.now() + 8 * 86400000);
    await game.play('c2');
    await expect.poll(() => requests).toBe(2);
  });
}

test('a full storage is told on every screen, with a way to save', async ({ game, page }) => {
  await game.open('#learn=bot');
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++)
      try {
        localStorage.setItem(`other${key}`, 'a'.repeat(size));
      } catch {
        size >>= 1;
      }
  });
  await game.field('Your bot').fill('a'.repeat(2000));
  for (const place of ['Puzzles', 'Play', 'Learn']) {
    await expect(page.locator('#warning')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('#warning')).toContainText('storage is full');
    await game.button(place).click();
  }
  await game.expectAccessible();
});
