import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test, X_WINS } from './fixtures.js';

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
  await game.button('Урок').click();
  await expect(game.status).toContainText('Побеждает X!');
  await game.expectAccessible();
  const english = await page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const element of copy.querySelectorAll(
      '[lang=en], [value=en], #row-labels, script, style, noscript',
    ))
      element.remove();
    const labels = [...copy.querySelectorAll('*')].flatMap((element) =>
      ['aria-label', 'aria-description', 'placeholder'].map((name) => element.getAttribute(name)),
    );
    return `${copy.textContent} ${labels.join(' ')}`.match(/[a-z]{3,}/gi);
  });
  expect(new Set(english)).toEqual(
    new Set(['SGF', 'PlayOK', 'Piskvork', 'Tab', 'Esc', 'Ctrl', 'Enter']),
  );
  await game.choose('Язык', 'English');
  await game.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(game.status).toContainText('X Won!');
});

for (const [lack, remove, message] of [
  ['WebAssembly', () => delete window.WebAssembly, /needs WebAssembly, which is turned off/],
  ['SIMD', () => Object.assign(WebAssembly, { validate: () => false }), /lacks WebAssembly SIMD\./],
  ['unpacking', () => delete window.DecompressionStream, /lacks DecompressionStream\./],
  ['dialogs', () => delete window.HTMLDialogElement, /lacks <dialog>\./],
  [
    'memory',
    () => Object.assign(WebAssembly, { instantiate: () => Promise.reject('no memory') }),
    /could not start \(no memory\)/,
  ],
]) {
  test(`a browser without ${lack} is told just that`, async ({ game, page }) => {
    await page.addInitScript(remove);
    await page.goto(game.url);
    await expect(page.getByRole('alert')).toHaveText(message);
  });
}

test('a browser that cannot parse the game is told so, in its language', async ({ page }, info) => {
  const html = readFileSync(new URL('../../dist/index.html', import.meta.url), 'utf8');
  const [gate, main] = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map((match) => match[1]);
  expect(gate).not.toMatch(/=>|`|\b(let|const) |\?\.|\?\?/);
  writeFileSync(info.outputPath('old.html'), html.replace(main, '@$&'));
  await page.addInitScript(() => Object.defineProperty(navigator, 'language', { value: 'ru-RU' }));
  await page.goto(pathToFileURL(info.outputPath('old.html')).href);
  await expect(page.getByRole('alert')).toHaveText(/слишком стар.*JavaScript ES2022\./);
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
    await expect(page.locator('#preview')).toHaveAttribute('href', '#solid1');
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
      await game.button('Hint').click();
      await expect(game.advice).toContainText('force a win');
      await expect(page.locator('body')).toHaveCSS(
        'color',
        colorScheme === 'dark' ? 'rgb(241, 237, 230)' : 'rgb(36, 34, 31)',
      );
      for (const colour of ['stone', 'stone-edge', 'amber', 'glow']) {
        await page.evaluate((colour) => {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync(`body { background: var(--${colour}) } body::before { content: none }`);
          document.adoptedStyleSheets = [sheet];
        }, colour);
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
