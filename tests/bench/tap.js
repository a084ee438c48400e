// Times a tap, from the finger to the paint, with Chromium's processor slowed four times.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import playwright from '@playwright/test';
import { chromium } from '../support/browsers.js';
import { root } from '../support/run.js';
import { median } from './statistics.js';

const PAGE = pathToFileURL(join(root, 'dist/index.html')).href;
const ROUNDS = 3;
const MOVES = [0, 3, 1, 4, 8, 2, 6].map((cell) => `.cell >> nth=${cell}`);
const TOUR =
  `#hint #undo #share #sharing>*>[data-closes] #open-menu #review-now #open-menu #open-recent #game0 #earlier #go-learn #next-page
  #go-bot #go-how-to-win #go-puzzles #hint #go-quick #go-ladder #rungs>[open]>div>:last-child #go-play
  #new-game #afar-choice`.split(/\s+/);

/**
 * `answered` is Event Timing, as in the INP measure: it rounds to 8 ms, and reports nothing under 16.
 * `finished` is later for a button that is first painted as pressed, and then does its work.
 */
async function timeTap(page, selector) {
  await page.evaluate(() => {
    const isWatching = window.times;
    window.times = { answered: 16, finished: 0 };
    if (isWatching) return;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        times.answered = Math.max(times.answered, duration);
    }).observe({ type: 'event', durationThreshold: 16 });
    let tappedAt;
    const finish = () => {
      times.finished = Math.round(performance.now() - tappedAt);
    };
    addEventListener('pointerup', ({ timeStamp }) => {
      tappedAt = timeStamp;
    });
    addEventListener('click', () => requestAnimationFrame(() => setTimeout(finish)));
  });
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(550);
  return page.evaluate(() => window.times);
}

async function openBoard(browser, side) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 }, hasTouch: true });
  await page.goto(PAGE);
  await page.locator('#game').press('Enter');
  await page.locator('#game-cards [value=classic]').press('Enter');
  await page.locator('[value=other]').press('Space');
  for (const id of ['#rows', '#columns']) await page.fill(id, `${side}`);
  await page.fill('#run', `${Math.min(side, 5)}`);
  await page.keyboard.press('Enter');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.waitForTimeout(500);
  return page;
}

async function timeBoard(browser, side) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await openBoard(browser, side);
    for (const cell of MOVES) {
      times.push(await timeTap(page, cell));
      if (await page.isVisible('#aim-note')) times.push(await timeTap(page, cell));
    }
    if ((await page.locator('.taken').count()) !== MOVES.length) throw new Error('A tap was lost.');
    await page.close();
  }
  const answers = times.map(({ answered }) => answered);
  return { taps: times.length, median: median(answers), slowest: Math.max(...answers) };
}

/** The first use of every other screen, from a game on 20x20. */
async function timeTour(browser) {
  const times = TOUR.map(() => []);
  for (let round = 0; round < 3; round++) {
    const page = await openBoard(browser, 20);
    for (const cell of MOVES) await page.click(cell);
    for (const [index, button] of TOUR.entries()) times[index].push(await timeTap(page, button));
    await page.close();
  }
  const medianOf = (taps, name) => median(taps.map((tap) => tap[name]));
  return times.map((taps, index) => ({
    button: TOUR[index],
    answered: medianOf(taps, 'answered'),
    finished: medianOf(taps, 'finished'),
  }));
}

const browser = await playwright.chromium.launch(chromium().launchOptions);
const small = await timeBoard(browser, 3);
const big = await timeBoard(browser, 20);
const tour = await timeTour(browser);
await browser.close();
console.log('\nTap to paint, ms');
console.table({ '3x3': small, '20x20': big });
console.log(`20x20 takes ${(big.median / small.median).toFixed(2)} times as long as 3x3.`);
console.log('\nOther taps, median ms');
console.table(tour);
