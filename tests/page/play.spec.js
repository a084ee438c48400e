import { DRAWN, expect, test, X_WINS } from './fixtures.js';

test('a whole match by mouse @everywhere', async ({ game, page }) => {
  await game.start();
  await game.expectAccessible();
  await game.field('X Name').fill('Ann');
  await game.field('O Name').fill('Bob');
  await game.button('Begin').click();
  await expect(game.status).toHaveText("It is Ann's Turn");
  await game.play('a0 a0');
  await expect(game.status).toHaveText("X played a0. It is Bob's Turn");
  await game.play('b0 a1 b1 a2 c2');
  await game.expectMarks('XXXOO....');
  await page.keyboard.press('Escape');
  await page.mouse.click(5, 5);
  await expect(game.status).toContainText('Ann Won! Victory #1');
  await game.expectAccessible();

  await game.button('Continue').click();
  await game.play(DRAWN);
  await expect(game.status).toHaveText('X played c2. It is a Draw!');
  await game.expectAccessible();
  await game.button('Continue').click();
  await game.play('a0 a1 a2 b0 b1 b2 c1 c0');
  await expect(game.status).toContainText("Ann's Turn");
  await game.play('c2');
  await expect(game.status).toContainText('Ann Won! Victory #2');
  await game.expectScore(2, 0, 1);
  await expect(page.getByRole('rowheader', { name: 'in the lead' })).toContainText('Ann');

  await game.button('Restart Match Stats').click();
  await expect(page.getByRole('dialog')).toContainText('Ann 2, Bob 0, draws 1');
  await game.expectAccessible();
  await game.button('Cancel').click();
  await game.expectScore(2, 0, 1);
  await game.button('Restart Match Stats').click();
  await game.button('Restart').click();
  await game.expectScore(0, 0, 0);
  await game.button('Restart Match Stats').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a whole match by keyboard, with one tab stop and the focus never lost @everywhere', async ({
  game,
  page,
}) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await game.start();
  await page.locator('#game-strip > :last-child').focus();
  await press('Tab ArrowUp ArrowLeft');
  await expect(game.cell('a0')).toBeFocused();
  await press(
    'Enter ArrowDown Space ArrowRight ArrowUp Enter ArrowDown Space End ArrowRight ArrowUp Enter',
  );
  await game.expectMarks('XXXOO....');
  await press('Tab Tab');
  await expect(game.button('Continue')).toBeFocused();
  await press('Enter');
  await expect(game.cell('a2')).toBeFocused();
  await game.expectScore(1, 0, 0);
  await press('Enter Control+z');
  await game.expectMarks(/^\.+$/);
  await press('Control+y Control+z Control+Shift+Z');
  await game.expectMarks('..X......');
});

test('two lines at once are one victory, and both are drawn', async ({ game, page }) => {
  await game.start();
  await game.play('a0 a1 a2 b0 c0 b2 c2 c1 b1');
  await expect(page.locator('#strike path')).toHaveCount(2);
  await game.expectScore(1, 0, 0);
});

test('the first move is drawn afresh for each round, or alternates', async ({ game }) => {
  const starters = async (rounds) => {
    let letters = '';
    for (let round = 0; round < rounds; round++) {
      await game.burst(...X_WINS.split(' ').map((cell) => `[aria-label^="${cell},"]`));
      letters += (await game.marks())[0];
      await game.burst('#continue');
    }
    return letters;
  };
  await game.open();
  expect(new Set(await starters(40)).size).toBe(2);
  await game.choose('First move', 'Alternate');
  expect(await starters(4)).toMatch(/XOXO|OXOX/);
});

test('the first screen: two players or the computer, which starts at Easy and keeps its level', async ({
  game,
  page,
}) => {
  await game.open();
  await expect(page.getByRole('radio', { name: 'Two players' })).toBeChecked();
  await expect(page.getByRole('button', { name: 'Level' })).toBeHidden();
  await expect(page.locator('.primary:visible')).toHaveCount(0);
  await expect(game.button('Classic')).toHaveAttribute('aria-current', 'true');
  await page.getByRole('radio', { name: 'Computer' }).check();
  await expect(game.button('Level Easy')).toBeVisible();
  await game.choose('Opponent', 'Hard');
  await page.getByRole('radio', { name: 'Two players' }).check();
  await game.reload();
  await page.getByRole('radio', { name: 'Computer' }).check();
  await expect(game.button('Level Hard')).toBeVisible();
});

test('New game gives up a round, and Continue alone follows a finished one, counted once', async ({
  game,
}) => {
  await game.start();
  await game.play('a0 b1');
  await game.button('New game').click();
  await game.expectMarks('.........');
  await game.expectScore(0, 0, 0);
  await game.play(X_WINS);
  await expect(game.button('New game')).toHaveCount(0);
  await game.button('Continue').dblclick();
  await game.expectMarks('.........');
  await game.expectScore(1, 0, 0);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });

  // Playwright's tap does nothing in stock Firefox and it has no stylus, so their events are sent.
  async function tap(target, pointerType = 'touch') {
    const isChromium = target.page().context().browser().browserType().name() === 'chromium';
    if (isChromium && pointerType === 'touch') return target.tap();
    await target.dispatchEvent('pointerdown', { pointerType });
    await target.dispatchEvent('click', { detail: 1 });
  }

  test('a whole match; small cells take one tap to aim and one to place @everywhere', async ({
    game,
    page,
  }) => {
    await game.start();
    for (const cell of X_WINS.split(' ')) await tap(game.cell(cell));
    await tap(game.button('Continue'));
    await game.expectScore(1, 0, 0);
    await game.choose('Board', '15x15');
    await tap(game.cell('b8'));
    await tap(game.cell('a8'));
    await game.expectMarks(/^\.+$/);
    await expect(page.getByText('Tap again to place')).toBeVisible();
    await expect(page.locator('.picked, .lit')).toHaveCount(0);
    await game.expectAccessible();
    await tap(game.cell('a8'));
    await game.expectMarks(/^\.{105}X\.+$/);
    await expect(page.getByText('Tap again to place')).toBeHidden();
  });

  test('quick taps on neighbouring small cells all count @chromium', async ({ game, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await game.resume({ round: { rows: 20, columns: 20, run: 5 } });
    const boxes = await Promise.all(['f10', 'g10'].map((name) => game.cell(name).boundingBox()));
    for (const { x, y } of boxes.flatMap((box) => [box, box]))
      await page.touchscreen.tap(x + 7, y + 7);
    await game.expectMarks('XO');
  });

  for (const pointerType of ['touch', 'pen']) {
    test(`one rule holds for a whole board, by ${pointerType}`, async ({ game, page }) => {
      await game.start({ Board: '15x15' });
      // At these widths a cell is within a pixel of the limit.
      for (const width of [564, 570, 578, 584]) {
        await page.setViewportSize({ width, height: 1000 });
        for (const cell of ['a10', 'e11', 'j15', 'f6']) await tap(game.cell(cell), pointerType);
        const placed = (await game.marks()).replaceAll('.', '').length;
        expect(placed).toBe(width <= 570 ? 0 : 4);
        await game.burst('#new-game');
      }
    });
  }
});
