// How long a player waits in Chromium for a whole review on 15x15, and for the best lines, beside
// another build. Usage: node waiting.js OTHER_SITE_FOLDER [GAMES] [FIRST_SEED]
import { readFileSync } from 'node:fs';
import playwright from '@playwright/test';
import { chromium } from '../support/browsers.js';
import { engine } from '../support/engine.js';
import { startServer } from '../support/server.js';
import { BOARDS, playedGame } from './games.js';
import { mean, median } from './statistics.js';

const [other, games = 24, firstSeed = 9000] = process.argv.slice(2);
const DEPTH = 20;
const POSITIONS = 24;

function hashOf(game) {
  const { names } = engine.read(game);
  return `#board=15x15&run=5&moves=${game.moves.map((cell) => names[cell])}`;
}

/** Goes to an address in a page that has loaded, and returns the seconds until `isDone` there. */
async function secondsUntil(browser, { url }, hash, isDone) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(url);
  await page.waitForTimeout(300);
  const start = performance.now();
  await page.goto(url + hash);
  await page.waitForFunction(isDone, DEPTH, { polling: 25, timeout: 0 });
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  return seconds;
}

const hasReview = () => document.querySelector('#progress')?.value === 1;

function hasDepth(depth) {
  document.querySelector('#think-longer[aria-disabled=false]')?.click();
  return document.querySelector('#depth')?.textContent.match(/\d+/)?.[0] >= depth;
}

function gameOfOpening(line) {
  const moves = line.split(' ').map((move) => move.split(',').map(Number));
  return { ...BOARDS.five, first: 1, moves: moves.map(([column, row]) => row * 15 + column) };
}

/** The two sites take turns, so that a busy moment on the machine counts against both. */
async function compare(title, hashes, isDone) {
  const times = [[], []];
  for (const hash of hashes) {
    for (const [index, site] of sites.entries())
      times[index].push(await secondsUntil(browser, site, hash, isDone));
    console.log(...times.map((each) => `${each.at(-1).toFixed(1)} s`));
  }
  const slowest = (seconds) => Math.max(...seconds);
  const rows = [mean, median, slowest].map((measure) => {
    const [ours, theirs] = times.map(measure);
    return [
      measure.name,
      {
        'this build': +ours.toFixed(2),
        other: +theirs.toFixed(2),
        percent: Math.round((100 * ours) / theirs),
      },
    ];
  });
  console.log(`\n${title}, seconds`);
  console.table(Object.fromEntries(rows));
}

const browser = await playwright.chromium.launch(chromium().launchOptions);
const sites = [await startServer(), await startServer(other)];
const played = Array.from({ length: games }, (_, index) =>
  playedGame('five', Number(firstSeed) + index),
);
await compare(
  `Whole reviews of ${games} games`,
  played.map((game) => `${hashOf(game)}&review`),
  hasReview,
);
const openings = readFileSync(new URL('openings.txt', import.meta.url), 'utf8').split(
  '\n',
  POSITIONS,
);
// As set-up positions they have no review, which would share the cores.
const positions = openings
  .map(gameOfOpening)
  .map((game) => `${hashOf(game)}&opening=${game.moves.length}&analysis`);
await compare(
  `The best lines of ${POSITIONS} even openings, to depth ${DEPTH}`,
  positions,
  hasDepth,
);
await browser.close();
for (const site of sites) site.stop();
