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
  await expect(game.notice).toContainText('among your downloads');
  const [name, text] = await page.evaluate(async () => [window.fileName, await window.file.text()]);
  expect(name).toMatch(/^tic-tac-toe-\d{4}-\d\d-\d\d\.json$/);

  await page.evaluate(() => localStorage.clear());
  await game.reload();
  for (const [buffer, message] of [
    [Buffer.from(text.slice(0, -9)), 'this backup is damaged'],
    [Buffer.alloc(10 * 2 ** 20 + 1, ' '), 'more than 10 MB'],
    [Buffer.from(`\ufeff${text}`, 'utf16le'), 'has been added'],
  ]) {
    await restore(game, buffer);
    await expect(game.notice).toContainText(message);
  }
  await expect(page.locator('#stats bdi')).toHaveText(['Ann', 'Маша']);
  await game.expectScore(1, 0, 0);
  await game.expectAccessible();
});

test('the browser is asked once to keep its storage, when there is something to lose', async ({
  game,
  page,
}) => {
  let requests = 0;
  await page.exposeFunction('persist', () => ++requests);
  await page.addInitScript(() => {
    if (window.StorageManager) StorageManager.prototype.persist = () => window.persist();
  });
  await game.start();
  await game.play(X_WINS);
  await page.goto('about:blank');
  await game.open(linkTo({ moves: [4] }));
  await game.pause();
  expect(requests).toBe(0);
  await game.play('a0');
  await expect.poll(() => requests).toBe(1);
  await game.reload();
  await game.button('Undo').click();
  await game.pause();
  expect(requests).toBe(1);
});
