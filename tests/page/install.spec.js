import { chromium } from '../support/browsers.js';
import { expect, test } from './fixtures.js';

// Only a whole Chromium can be asked.
test.use({ launchOptions: chromium().launchOptions });

test('it can be installed @chromium', async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect(JSON.parse((await session.send('Page.getAppManifest')).data).icons).toHaveLength(3);
});
