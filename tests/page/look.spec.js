import { expect, test, X_WINS } from './fixtures.js';

// 640x360 is also a 1280x720 window at 200% zoom.
for (const [width, height] of [
  [320, 568],
  [360, 640],
  [568, 320],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1280, 720],
]) {
  test(`at ${width}x${height} the board is whole, square, uncovered and still`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.start();
    await game.field('X Name').fill('W'.repeat(200));
    const places = () =>
      page.evaluate(() => {
        scrollTo(0, 0);
        return ['grid', 'undo'].map((id) =>
          document.getElementById(id).getBoundingClientRect().toJSON(),
        );
      });
    const before = await places();
    const [grid] = before;
    expect(grid.width).toBeCloseTo(grid.height, 0);
    expect(grid.left >= 0 && grid.top >= 0 && grid.right <= width && grid.bottom <= height).toBe(
      true,
    );
    await game.play(X_WINS);
    expect(await places()).toEqual(before);
    for (const box of [
      await game.status.boundingBox(),
      await game.button('Continue').boundingBox(),
    ]) {
      expect(
        box.y + box.height <= grid.top || box.x >= grid.right || box.x + box.width <= grid.left,
      ).toBe(true);
    }
    await expect(page.locator('body')).toHaveCSS('touch-action', 'manipulation');
    await game.expectAccessible();
  });
}

test('any name is shown as typed, without overflow', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.start();
  await game.play(X_WINS);
  for (const name of ['', 'ш'.repeat(200), '<b>Al</b>', 'Маша', '👩‍👩‍👧', 'مريم', '__proto__']) {
    await game.button('Change Names').click();
    await game.field('X Name').fill(name);
    await game.button('Done').click();
    await expect(game.status).toContainText(`${name || 'X'} Won!`);
    await game.expectScore(1, 0, 0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      320,
    );
  }
});

test('Russian is chosen from the browser, covers every word, and the switch is remembered', async ({
  game,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'languages', { value: ['ru-RU', 'en'] }),
  );
  await page.setViewportSize({ width: 320, height: 568 });
  await game.start();
  await expect(game.cell('b1')).toHaveAccessibleName('b1, пусто');
  await game.play(X_WINS);
  await page.getByText('Как это устроено').click();
  await expect(game.status).toContainText('Побеждает X!');
  await game.expectAccessible();
  const english = await page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const element of copy.querySelectorAll(
      '[lang=en], [value=en], #letters, script, noscript',
    ))
      element.remove();
    const labels = [...copy.querySelectorAll('*')].flatMap((element) =>
      ['aria-label', 'aria-description', 'placeholder'].map((name) => element.getAttribute(name)),
    );
    return `${copy.textContent} ${labels.join(' ')}`.match(/[a-z]{3,}/gi);
  });
  expect(english).toEqual(['WebAssembly']);
  await game.choose('Язык', 'English');
  await game.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(game.status).toContainText('X Won!');
});

test('without WebAssembly there is a plain message', async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(game.url);
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
});

test.describe('with settings that only Chromium can imitate', () => {
  test.skip(({ browserName }) => browserName !== 'chromium');

  test('without JavaScript there is a plain message', async ({ browser, game }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(game.url);
    await expect(page.locator('noscript p').first()).toBeVisible();
    await page.close();
  });

  test('a faint mark previews, and marks land unless motion is reduced', async ({ game, page }) => {
    await game.start();
    const mark = game.cell('b1').locator('svg');
    await game.cell('b1').hover();
    await expect(mark).toHaveCSS('opacity', '0.2');
    await game.play('b1');
    await expect(game.cell('b1')).toHaveClass(/last/);
    await expect(mark).toHaveCSS('animation-name', 'land');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect(mark).toHaveCSS('animation-name', 'none');
  });

  // axe cannot judge contrast over a gradient, so each of its colours is tried as a plain backdrop.
  for (const colorScheme of ['light', 'dark']) {
    test(`the ${colorScheme} theme is legible on every part of the backdrop`, async ({
      game,
      page,
    }) => {
      await page.emulateMedia({ colorScheme });
      await game.start();
      await game.play('a0 a1');
      await game.field('Move values').check();
      await game.button('Hint').click();
      await expect(game.advice).toContainText('forced win');
      await expect(page.locator('body')).toHaveCSS(
        'color',
        colorScheme === 'dark' ? 'rgb(241, 237, 230)' : 'rgb(36, 34, 31)',
      );
      for (const colour of ['stone', 'stone-edge', 'amber', 'glow']) {
        await page.evaluate(
          (colour) => document.body.style.setProperty('background', `var(--${colour})`),
          colour,
        );
        await game.expectAccessible();
      }
    });
  }

  test('in forced colours the marks take the colour of text', async ({ game, page }) => {
    await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
    await game.start();
    await game.play(X_WINS);
    const ink = await page.locator('h1').evaluate((title) => getComputedStyle(title).color);
    await expect(page.locator('#flat1 path')).toHaveCSS('stroke', ink);
    await expect(page.locator('#flat2 circle')).toHaveCSS('stroke', ink);
  });
});
