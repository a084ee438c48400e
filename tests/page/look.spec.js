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
      '[lang=en], #starter-link, [value=en], #row-labels, script, style, noscript',
    ))
      element.remove();
    const labels = [...copy.querySelectorAll('*')].flatMap((element) =>
      ['aria-label', 'aria-description', 'placeholder'].map((name) => element.getAttribute(name)),
    );
    return `${copy.textContent} ${labels.join(' ')}`.match(/[a-z]{3,}/gi);
  });
  expect(new Set(english)).toEqual(
    new Set(['SGF', 'PlayOK', 'Piskvork', 'Tab', 'Ctrl', 'Enter', 'JavaScript', 'wasm']),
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
    'dvh',
    () => Object.assign(CSS, { supports: (rule) => !rule.includes('dvh') }),
    /lacks CSS dvh\./,
  ],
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

test('a browser without Intl.Segmenter plays, and shortens a name between its letters', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => delete Intl.Segmenter);
  await game.resume({ names: ['👩🏽‍🚀'.repeat(30), 'Bob'] });
  await expect(game.status).toContainText(`${'👩🏽‍🚀'.repeat(14)}…${'👩🏽‍🚀'.repeat(6)}'s Turn`);
});

/** Runs in the page. As a browser does, it replaces each text that may be translated by an element. */
function translate() {
  const texts = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
  const all = [];
  while (texts.nextNode()) all.push(texts.currentNode);
  for (const text of all.filter(
    ({ parentElement, data }) => parentElement.translate && data.trim(),
  ))
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: '§' }));
}

test('a translated page plays on, with its code, cells and names as they were', async ({
  game,
  page,
}) => {
  for (const [hash, kept] of [
    ['#learn=move&moves=a0', '#code'],
    ['#learn=state&moves=a0', '#arrays'],
    ['#learn=check&board=4x4&moves=a0', '#column-labels'],
    ['#x=Rose&moves=b1,a0', '#moves, #headline bdi'],
  ]) {
    await game.resume({}, hash);
    const before = await page.locator(kept).allTextContents();
    expect(before.join('')).not.toBe('');
    await page.evaluate(translate);
    expect(await page.locator(kept).allTextContents()).toEqual(before);
    await game.play('c2');
    await expect(game.cell('c2')).toHaveAttribute('aria-label', /^c2, [XO]/);
  }
});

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

  test('a chosen theme outranks the system, and is remembered', async ({ game, page }) => {
    const expectInk = (ink) => expect(page.locator('body')).toHaveCSS('color', ink);
    const [dark, light] = ['rgb(241, 237, 230)', 'rgb(36, 34, 31)'];
    await game.start({ Theme: 'Dark' });
    await game.reload();
    await expectInk(dark);
    await page.emulateMedia({ colorScheme: 'dark' });
    await game.choose('Theme', 'Light');
    await expectInk(light);
    await game.choose('Theme', 'System');
    await expectInk(dark);
  });

  test('in a browser that darkens pages by force, X and O stand out from the board', async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    /** The brightest colour channel of a cell, as it is painted. */
    const brightestIn = async (cell) =>
      page.evaluate(
        async (bytes) => {
          const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
          canvas.drawImage(image, 0, 0);
          const { data } = canvas.getImageData(4, 4, image.width - 8, image.height - 8);
          return data.reduce((most, value, at) => (at % 4 < 3 ? Math.max(most, value) : most), 0);
        },
        [...(await game.cell(cell).screenshot())],
      );
    for (const side of [3, 10]) {
      await game.resume({ round: { rows: side, columns: side, moves: [0, 1, side] } });
      const board = await brightestIn('c2');
      for (const cell of ['a0', 'a1']) expect(await brightestIn(cell)).toBeGreaterThan(board + 100);
    }
  });

  test('in forced colours the marks take the colour of text', async ({ game, page }) => {
    await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
    await game.start();
    await game.play(X_WINS);
    const ink = await page.locator('h1').evaluate((title) => getComputedStyle(title).color);
    await expect(page.locator('#flat1 path')).toHaveCSS('stroke', ink);
    await expect(page.locator('#flat2 circle')).toHaveCSS('stroke', ink);
  });
});
