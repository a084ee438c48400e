import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../support/run.js';
import { readSite } from '../support/server.js';
import { expect, test } from './fixtures.js';

const cacheNames = (page) => page.evaluate(() => caches.keys());
const installed = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

/** A real second build, with another title. */
function buildNextVersion(folder) {
  cpSync(join(root, 'web'), join(folder, 'web'), {
    recursive: true,
    filter: (path) => !path.endsWith('node_modules'),
  });
  for (const name of ['core', 'build', 'web/node_modules'])
    symlinkSync(join(root, name), join(folder, name));
  const page = join(folder, 'web/index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<title>', '<title>Next '));
  mkdirSync(join(folder, 'dist'));
  cpSync(join(root, 'dist/engine.wasm'), join(folder, 'dist/engine.wasm'));
  expect(run('node', ['web/tools/bundle.js', 'dist'], { cwd: folder }).stderr).toBe('');
  return readSite(join(folder, 'dist'));
}

test('the first load keeps to its own origin', async ({ game, page, site }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await game.start({ Opponent: 'Easy' });
  await game.play('b1');
  await game.expectMarks('O');
  await installed(page);
  expect(requests.filter((url) => !url.startsWith(site.url) && !/^(blob|data):/.test(url))).toEqual(
    [],
  );
});

test('it plays with the server stopped @everywhere', async ({ game, page, site }) => {
  await game.start({ Opponent: 'Expert' });
  await installed(page);
  site.stop();
  await game.reload();
  await game.play('a0');
  await game.expectMarks('X...O....');
  await game.open('index.html?from=chat#moves=c2');
  await game.expectMarks('........X');
});

test('a server that stalls in mid-page gives way to the stored page', async ({
  game,
  page,
  site,
}) => {
  await game.start();
  await installed(page);
  await game.play('b1');
  site.stalls = true;
  await game.reload();
  await game.expectMarks('....X....');
});

const warning = (page) => page.getByRole('alert').filter({ hasText: 'still loading' });

async function openUpToMainScript({ page, url }, site) {
  const [_gate, _main, next] = `${site.files['index.html']}`.match(/<script>.*?<\/script>/gs);
  site.pausesAt = next;
  await page.goto(url, { waitUntil: 'commit' });
}

test('the first script is a whole game for two, and a later screen opens when it has come @everywhere', async ({
  game,
  page,
  site,
}) => {
  const centreTaken = /^\.{4}[XO]\.{4}$/;
  await openUpToMainScript(game, site);
  await game.play('b1');
  await game.expectMarks(centreTaken);
  // No later style may belong to the first screen, or that would jump when it came.
  const shownBoxes = () =>
    page.$$eval('#app [id]', (all) =>
      all
        .filter((each) => each.checkVisibility())
        .map(({ id, offsetLeft, offsetTop, offsetWidth }) => [
          id,
          offsetLeft,
          offsetTop,
          offsetWidth,
        ]),
    );
  const early = await shownBoxes();

  await game.button('Puzzles').click();
  await expect(warning(page)).toBeVisible();
  await game.expectMarks(centreTaken);
  site.goOn();
  await expect(page.locator('#puzzle-card')).toBeVisible();
  await game.button('Play').click();
  await game.expectMarks(centreTaken);
  expect(await shownBoxes()).toEqual(early);
});

test('a Menu that is opened early gains the languages, and is otherwise left as it is', async ({
  game,
  page,
  site,
}) => {
  await openUpToMainScript(game, site);
  await game.button('Puzzles').click();
  await game.button('Menu').click();
  const place = () => page.locator('#open-recent').boundingBox();
  const before = await place();
  await expect(game.button('Analysis')).toBeDisabled();
  site.goOn();
  await expect(game.button('Analysis')).toBeEnabled();
  await expect(page.locator('#language option')).toHaveText(['English', 'Русский']);
  await expect(warning(page)).toHaveCount(0);
  expect(await place()).toEqual(before);
  await expect(page.locator('#puzzle-card')).toBeHidden();
});

test('a screen that was waited for does not interrupt the typing of a name', async ({
  game,
  page,
  site,
}) => {
  await openUpToMainScript(game, site);
  await game.button('Puzzles').click();
  const name = page.getByLabel('X Name');
  await name.pressSequentially('Ann');
  site.goOn();
  await expect(page.locator('#open-analysis')).toBeEnabled();
  await page.keyboard.type('a');
  await expect(name).toHaveValue('Anna');
  await expect(page.locator('#puzzle-card')).toBeHidden();
});

test('a slow download says so without moving the board', async ({ game, page, site }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await openUpToMainScript(game, site);
  await game.play('b1');
  const place = () => page.locator('#board').boundingBox();
  const before = await place();
  await expect(warning(page)).toBeInViewport({ timeout: 30000 });
  expect(await place()).toEqual(before);
  site.goOn();
  await expect(warning(page)).toBeHidden();
  expect(await place()).toEqual(before);
});

for (const tellsLength of [true, false]) {
  test(`a download that breaks off says so, and is never stored (length told: ${tellsLength})`, async ({
    game,
    page,
    site,
  }) => {
    Object.assign(site, { cutAt: 1, tellsLength });
    // In the style, in the first script, and in the engine.
    const visits = [0.05, 0.3, 0.99].map(async (share) => {
      const tab = await page.context().newPage();
      // Firefox may report the break as a failed navigation, and still shows what it has.
      await tab.goto(`${game.url}?${share}`, { waitUntil: 'commit' }).catch(() => {});
      await expect(warning(tab)).toBeVisible({ timeout: 30000 });
      expect(await cacheNames(tab)).toEqual([]);
      await tab.close();
    });
    await Promise.all(visits);
    site.cutAt = 0;
    await game.start({ Opponent: 'Expert' });
    await installed(page);
    site.cutAt = 0.99;
    await game.reload();
    await game.play('a0');
    await game.expectMarks('X...O....');
  });
}

test('a cache that another site deleted is filled again by the next visit', async ({
  game,
  page,
  site,
}) => {
  await game.open();
  await installed(page);
  const [name] = await cacheNames(page);
  await page.evaluate((name) => caches.delete(name), name);
  await game.reload();
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match(location.href))))
    .toBe(true);
  site.stop();
  await game.reload();
});

test('a new deploy arrives whole, spares the round and other caches, and works offline @everywhere', async ({
  game,
  page,
  site,
}, info) => {
  await game.start();
  await installed(page);
  const [oldCache] = await cacheNames(page);
  await page.evaluate(() => caches.open('another site'));
  await game.play('b1');

  site.files = buildNextVersion(info.outputPath());
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect.poll(() => cacheNames(page)).not.toContain(oldCache);
  await game.play('a0');
  await expect(page).toHaveTitle(/^M-Tic/);
  expect(await cacheNames(page)).toEqual(['another site', expect.stringContaining(site.url)]);

  site.stop();
  await game.reload();
  await expect(page).toHaveTitle(/^Next/);
  await game.expectMarks('O...X....');
});

test('one reload is enough for a new deploy', async ({ game, page, site }, info) => {
  await game.open();
  await installed(page);
  const [oldCache] = await cacheNames(page);
  site.files = buildNextVersion(info.outputPath());
  await game.reload();
  await expect(page).toHaveTitle(/^Next/);
  await expect.poll(() => cacheNames(page)).not.toContain(oldCache);
});

test('a site that has gone, or moved, is not answered from the cache', async ({
  game,
  page,
  site,
}) => {
  await game.open();
  await installed(page);
  site.files = {};
  await page.reload();
  await expect(page.locator('body')).toHaveText('Not found');
  site.movedTo = '/elsewhere/';
  await page.goto(game.url);
  await expect(page).toHaveURL(/elsewhere/);
});

test('it plays in a sandboxed frame, with no error', async ({ game, page, site }) => {
  site.files['frame.html'] = Buffer.from(
    '<iframe sandbox="allow-scripts" src="./" width="400" height="650"></iframe>',
  );
  await page.goto(`${game.url}frame.html`);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Hint' }).click();
  await expect(frame.locator('#advice')).toContainText('draw');
  await expect(frame.locator('.blocked:not(noscript *)')).toHaveCount(0);
});
