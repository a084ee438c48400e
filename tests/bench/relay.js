// The time from a tap in one browser to the mark in another, through ntfy on this machine.
import playwright from '@playwright/test';
import { headlessShell } from '../support/browsers.js';
import { startSiteWithRelay } from '../support/relay.js';

const MOVES = 30;

const site = await startSiteWithRelay();
await site.restartRelay();
const browser = await playwright.chromium.launch(headlessShell().launchOptions);
const pages = [await browser.newPage(), await browser.newPage()];
await pages[0].goto(`${site.url}#friend`);
await pages[0].click('#game-strip [value=five]');
await pages[0].click('#invite');
await pages[1].goto(await pages[0].inputValue('#link'));
await pages[0].keyboard.press('Escape');
await pages[1].waitForTimeout(2000);

const times = [];
for (let move = 0; move < MOVES; move++) {
  // Neighbours in a row, and in the row below, belong to different players, so nobody wins.
  const cell = `.cell >> nth=${move}`;
  const [mover, reader] = move % 2 ? [pages[1], pages[0]] : pages;
  const seen = reader.locator(cell).evaluate(
    (button) =>
      new Promise((resolve) => {
        const painted = () => requestAnimationFrame(() => resolve(Date.now()));
        new MutationObserver(painted).observe(button, { childList: true });
      }),
  );
  await reader.waitForTimeout(100);
  const tapped = await mover.locator(cell).evaluate((button) => {
    const now = Date.now();
    button.click();
    return now;
  });
  times.push((await seen) - tapped);
}
times.sort((one, other) => one - other);
console.log(`Tap to the friend's mark: median ${times[MOVES / 2]} ms, slowest ${times.at(-1)} ms.`);
await browser.close();
await site.stop();
