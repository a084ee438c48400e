// Times a tap, from the finger to the paint, with Chromium's processor slowed four times.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import playwright from '@playwright/test';
import { chromium } from '../support/browsers.js';
import { root } from '../support/run.js';

const PAGE = pathToFileURL(join(root, 'dist/index.html')).href;
const ROUNDS = 5;
const MOVES = ['a0', 'b0', 'a1', 'b1', 'c2', 'a2', 'c0'];

/** Event Timing, as in the INP measure. It rounds to 8 ms, and reports nothing under 16. */
async function timeTap(page, cell) {
  await page.evaluate(() => {
    window.slowest = 16;
    window.observer ??= new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        window.slowest = Math.max(window.slowest, duration);
    });
    window.observer.observe({ type: 'event', durationThreshold: 16 });
  });
  const { x, y, width, height } = await page.locator(`[aria-label^="${cell},"]`).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(450);
  return page.evaluate(() => window.slowest);
}

async function timeBoard(browser, side) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage({ viewport: { width: 390, height: 664 }, hasTouch: true });
    await page.goto(PAGE);
    await page.selectOption('#size', 'custom');
    for (const id of ['#rows', '#columns']) await page.fill(id, `${side}`);
    await page.fill('#run', `${Math.min(side, 5)}`);
    await page.keyboard.press('Enter');
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.waitForTimeout(500);
    for (const cell of MOVES) {
      times.push(await timeTap(page, cell));
      if (await page.isVisible('#aim-note')) times.push(await timeTap(page, cell));
    }
    if ((await page.locator('.taken').count()) !== MOVES.length) throw new Error('A tap was lost.');
    await page.close();
  }
  times.sort((a, b) => a - b);
  return { taps: times.length, median: times[times.length >> 1], slowest: times.at(-1) };
}

const browser = await playwright.chromium.launch(chromium().launchOptions);
const small = await timeBoard(browser, 3);
const big = await timeBoard(browser, 20);
await browser.close();
console.log('\nTap to paint, ms');
console.table({ '3x3': small, '20x20': big });
console.log(`20x20 takes ${(big.median / small.median).toFixed(2)} times as long as 3x3.`);
