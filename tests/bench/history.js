// Checks that nothing grows with a player's history. It gives the processor time of the page's thread
// in Chromium, on an empty profile and on one of two years. Usage: node history.js [VISITS]
import playwright from '@playwright/test';
import { chromium } from '../support/browsers.js';
import { studyOf, twoYears } from '../support/profile.js';
import { startServer } from '../support/server.js';
import { PREFIX } from '../support/tab.js';
import { median } from './statistics.js';

const VISITS = Number(process.argv[2] ?? 5);
const TYPED = 'A comment of some length';

/** Returns a function that gives the milliseconds which an action costs the page. */
async function meterOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    ).value;
  return async (action) => {
    const before = await read();
    await action();
    await page.waitForTimeout(500);
    return 1000 * ((await read()) - before);
  };
}

async function openWith(browser, site, stored) {
  const context = await browser.newContext({ serviceWorkers: 'block', reducedMotion: 'reduce' });
  const page = await context.newPage();
  await page.goto(`${site.url}nothing`);
  await page.evaluate(
    (entries) => entries.map((entry) => localStorage.setItem(...entry)),
    Object.entries(stored).map(([key, value]) => [PREFIX + key, JSON.stringify(value)]),
  );
  return page;
}

// Playwright's own clicks would run code in the page, and that would be counted.
const press = (page, id) => page.evaluate((id) => document.getElementById(id).click(), id);

async function visit(browser, site, stored) {
  const page = await openWith(browser, site, stored);
  const cost = await meterOf(page);
  const costs = { 'start-up': await cost(() => page.goto(site.url)) };
  costs['a move'] = await cost(() => page.evaluate(() => document.querySelector('.cell').click()));
  await cost(() => press(page, 'open-menu'));
  costs['Recent games'] = await cost(() => press(page, 'open-recent'));
  await page.context().close();
  return costs;
}

/** Types into a study of so many moves, while a second tab is open. */
async function typeComment(browser, site, stored, moves) {
  const studies = [studyOf(1, moves), ...(stored.studies?.studies ?? [])];
  const page = await openWith(browser, site, { ...stored, studies: { version: 2, studies } });
  const other = await page.context().newPage();
  await other.goto(site.url);
  await page.goto(site.url);
  for (const id of ['open-menu', 'open-recent', 'study0']) await page.click(`#${id}`);
  await page.locator('#progress.done').waitFor({ state: 'attached' });
  await page.click('#comment');
  await page.waitForTimeout(2500); // for the best lines to rest
  const [cost, costToOther] = [await meterOf(page), await meterOf(other)];
  let own;
  const second = await costToOther(async () => {
    own = await cost(() => page.keyboard.type(TYPED, { delay: 80 }));
  });
  await page.context().close();
  return {
    [`a key, at ${moves} moves`]: own / TYPED.length,
    [`its cost to a second tab, at ${moves}`]: second / TYPED.length,
  };
}

const browser = await playwright.chromium.launch(chromium().launchOptions);
const site = await startServer();
const profiles = [{}, twoYears()];
const costs = [[], []];
for (let round = 0; round < VISITS; round++)
  for (const [index, stored] of profiles.entries())
    costs[index].push(await visit(browser, site, stored));
for (const moves of [300, 5000])
  for (const [index, stored] of profiles.entries())
    costs[index].push(await typeComment(browser, site, stored, moves));
await browser.close();
site.stop();

const rows = Object.keys(Object.assign({}, ...costs[0])).map((name) => {
  const [empty, full] = costs.map((all) => median(all.flatMap((each) => each[name] ?? [])));
  return [
    name,
    { empty: +empty.toFixed(1), 'two years': +full.toFixed(1), ratio: +(full / empty).toFixed(2) },
  ];
});
console.log('\nProcessor time, ms');
console.table(Object.fromEntries(rows));
