import { expect, test } from './fixtures.js';

test.use({ hosted: true });

const frameCode = (site, keys, more = '') =>
  `<iframe src="${site.url}#embed&${keys}" width="240" height="300" ${more}></iframe>`;

async function openLesson(page, site, ...frames) {
  site.files['lesson.html'] = Buffer.from(`<!doctype html><title>Lesson</title>${frames.join('')}`);
  await page.goto(`${site.url}lesson.html`);
  return frames.map((_, index) => page.frameLocator(`iframe >> nth=${index}`));
}

const cell = (frame, name) => frame.locator(`[aria-label^="${name},"]`);

test('boards in one page play by themselves, store nothing, and add nothing to Back @everywhere', async ({
  game,
  page,
  site,
}) => {
  const sandbox = 'sandbox="allow-scripts"';
  const [level, position, puzzle] = await openLesson(
    page,
    site,
    frameCode(site, 'vs=expert', sandbox),
    frameCode(site, 'moves=a0,b0,a1'),
    frameCode(site, 'puzzle=1&lang=ru&theme=dark', sandbox),
  );
  const entries = await page.evaluate(() => history.length);
  await cell(level, 'a0').click();
  await expect(cell(level, 'b1')).toHaveAccessibleName('b1, O');
  await expect(level.getByRole('alert')).toBeEmpty();
  await expect(level.locator('.tool')).toHaveText(['Undo', 'Hint', 'Start over']);
  await cell(position, 'c2').click();
  await cell(position, 'a2').click();
  await expect(position.getByRole('status')).toContainText('X Won!');
  await position.getByRole('button', { name: 'Start over' }).click();
  await expect(cell(position, 'a2')).toHaveAccessibleName('a2, empty');
  await cell(puzzle, 'c2').click();
  await expect(puzzle.getByRole('status')).toContainText('Решено');
  await expect(puzzle.locator('body')).toHaveCSS('color', 'rgb(241, 237, 230)');
  await expect(level.locator('body')).toHaveCSS('color', 'rgb(36, 34, 31)');
  const traces = await page.evaluate(async () => [
    history.length,
    localStorage.length,
    (await navigator.serviceWorker.getRegistrations()).length,
  ]);
  expect(traces).toEqual([entries, 0, 0]);
  await game.open('?embed&vs=easy');
  await expect(game.button('Start over')).toBeVisible();
  await game.expectAccessible();
});

test('the code under Share gives the same game, and the module runs in a page', async ({
  game,
  page,
  site,
}) => {
  await game.open('#x=Ann&vs=hard&moves=a0,b1');
  await game.button('Share').click();
  await page.getByText('Put this board in your own page').click();
  await game.expectAccessible();
  const code = await game.field('The code for your page').inputValue();
  expect(code).not.toContain('Ann');
  const [frame] = await openLesson(page, site, code);
  await cell(frame, 'a1').click();
  await expect(frame.locator('.cell.taken')).toHaveCount(4);
  const solved = await page.evaluate(async () => new (await import('./engine.mjs')).Game().solve());
  expect(solved).toBe('draw');
});

test('it fits a frame of any shape @chromium', async ({ game, page }) => {
  for (const keys of [
    'vs=easy',
    'board=ultimate&vs=easy&lang=ru',
    'puzzle=40&lang=ru',
    'board=15x15&moves=h7',
    'learn=check',
    'moves=b1,b1',
  ]) {
    await page.goto('about:blank');
    await game.open(`#embed&${keys}`);
    for (const size of ['240x240', '240x600', '360x480', '400x240', '700x400', '1280x720']) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      const faults = await page.evaluate(async () => {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const shown = [
          ...document.querySelectorAll('#app button:not(.cell), #grid, #status'),
        ].filter((each) => each.checkVisibility());
        const isAmiss = (each) => {
          const { left, top, right, bottom } = each.getBoundingClientRect();
          const isStray = each.matches('button:not(.tool, #dismiss, #open-rules)');
          const isCut =
            each.scrollHeight > each.clientHeight + 1 || (each.id === 'grid' && right - left < 100);
          return (
            isStray || isCut || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
          );
        };
        return shown.filter(isAmiss).map(({ id }) => id);
      });
      expect(faults, `${keys} at ${size}`).toEqual([]);
    }
  }
});
