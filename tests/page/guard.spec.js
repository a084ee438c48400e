import { expect, test, X_WINS } from './fixtures.js';

test.use({ viewport: { width: 360, height: 640 } });

test('the second press of a double click never reaches what has just appeared @everywhere', async ({
  game,
  page,
}) => {
  const inDialog = (name) => page.getByRole('dialog').getByRole('button', { name, exact: true });
  await game.start({ Board: 'custom' });
  await inDialog('Play').dblclick();
  await game.expectMarks(/^\.+$/);

  await game.pause();
  await game.play(X_WINS);
  await game.button('Review').click();
  await game.button('Back').dblclick();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator(':focus')).not.toHaveClass(/tool/);
  await game.expectMarks('XXXOO....');

  await game.button('Menu').dblclick();
  await inDialog('Restart Match Stats').click();
  await inDialog('Restart').dblclick();
  await game.expectScore(0, 0, 0);
  await game.expectMarks(/^\.+$/);
});

test('nor does the second of two quick taps, though the browser does not count them', async ({
  game,
}) => {
  await game.start();
  await game.play(X_WINS);
  await game.page.evaluate(() => {
    for (const target of [
      document.querySelector('#continue'),
      ...document.querySelectorAll('.cell'),
    ]) {
      const tap = {
        bubbles: true,
        cancelable: true,
        detail: 1,
        pointerType: 'touch',
        clientX: 9,
        clientY: 9,
      };
      for (const type of ['pointerdown', 'mousedown', 'click'])
        target.dispatchEvent(new PointerEvent(type, tap));
    }
  });
  await game.expectMarks('.........');
  await game.expectScore(1, 0, 0);
});

test('a held key never reaches what has just appeared', async ({ game, page }) => {
  async function hold(key) {
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await game.start();
  await game.play('a0 b0 a1 b1');
  await game.cell('a2').focus();
  await hold('Enter');
  await game.expectMarks('XXXOO....');
  await game.button('Continue').focus();
  await hold('Enter');
  await game.expectMarks('.........');

  await game.play('a0 b0 a1');
  await game.button('Undo').focus();
  await hold('Enter');
  await game.expectMarks('.........');
});

test('a slow button looks pressed before it works, and nothing overtakes it', async ({ game }) => {
  await game.start();
  await game.play('a0 b0');
  const seen = await game.page.evaluate(() => {
    const undo = document.querySelector('#undo');
    const look = () => [
      getComputedStyle(undo).boxShadow !== 'none',
      document.querySelectorAll('.taken').length,
    ];
    undo.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    const atOnce = look();
    document.body.dispatchEvent(new MouseEvent('mousedown', { bubbles: true, clientX: 1 }));
    return [atOnce, look()];
  });
  expect(seen).toEqual([
    [true, 2],
    [false, 1],
  ]);
  await game.pause();
  await game.expectMarks('X........');
});
