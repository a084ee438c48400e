// The time to the first mark: a cold visit over a slow connection on a slow processor, until a tap
// on b1 shows its mark. Usage: node first-mark.js OTHER_SITE_FOLDER [VISITS]
import { gzipSync } from 'node:zlib';
import playwright from '@playwright/test';
import { chromium } from '../support/browsers.js';
import { startServer } from '../support/server.js';
import { median } from './statistics.js';

const [other, visits = 9] = process.argv.slice(2);
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: -1,
};
const SLOWDOWN = 4;

/** Runs in the page. Taps b1 in the first frame that shows it, and waits for the mark's paint. */
function tapAtOnce() {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const b1 = () => document.querySelector('[aria-label^="b1,"]');
  window.firstMark = (async () => {
    do await painted();
    while (!b1()?.checkVisibility());
    b1().click();
    while (!b1().querySelector('svg')) await painted();
    await painted();
    return performance.now();
  })();
}

async function visit(browser, { url }, locale) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 }, locale });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(tapAtOnce);
  await page.waitForTimeout(500); // for the new tab to settle
  await page.goto(url, { waitUntil: 'commit' });
  const time = await page.evaluate(() => window.firstMark);
  await page.close();
  return Math.round(time);
}

const browser = await playwright.chromium.launch(chromium().launchOptions);
const sites = [await startServer(), await startServer(other)];
const table = {};
for (const locale of ['en', 'ru']) {
  const times = [[], []];
  // The two take turns, so that a busy moment on the machine counts against both.
  for (let round = 0; round < visits; round++)
    for (const [index, site] of sites.entries())
      times[index].push(await visit(browser, site, locale));
  const [ours, theirs] = times.map(median);
  table[locale] = { 'this build': ours, other: theirs, percent: Math.round((100 * ours) / theirs) };
}
await browser.close();
for (const site of sites) site.stop();
console.log(`\nTime to the first mark, median ms of ${visits} visits`);
console.table(table);
const [ours, theirs] = sites.map(({ files }) => gzipSync(files['index.html']).length);
console.log(`The whole page is ${ours} bytes gzipped, and the other ${theirs}.`);
