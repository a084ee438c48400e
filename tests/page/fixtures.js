import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { root } from '../support/run.js';
import { startServer } from '../support/server.js';

export { expect };
export const SAVE_KEY = 'm-tic-a-tac-x-toe:match';
export const X_WINS = 'a0 b0 a1 b1 a2';
export const DRAWN = 'a0 a1 a2 b1 b0 b2 c1 c0 c2';

/** The page, as a player sees it. */
export class GamePage {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole('status');
    this.notice = page.locator('#notice-text');
    this.advice = page.locator('#advice');
  }

  cell = (name) => this.page.locator(`[aria-label^="${name},"]`);
  button = (name) => this.page.getByRole('button', { name, exact: true });
  field = (label) => this.page.getByLabel(label, { exact: true });
  choose = (label, option) => this.field(label).selectOption(option);
  saved = () => this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), SAVE_KEY);

  async open(hash = '') {
    await this.page.goto(this.url + hash);
    await expect(this.cell('a0')).toBeVisible();
  }

  /** Opens the page with X to move first. */
  async start(settings = {}) {
    await this.open();
    await this.page.locator('#first').selectOption('x');
    for (const [label, option] of Object.entries(settings)) await this.choose(label, option);
  }

  async reload() {
    await this.page.reload();
    await expect(this.cell('a0')).toBeVisible();
  }

  async play(moves) {
    for (const move of moves.split(' ')) await this.cell(move).click();
  }

  /** Clicks all in one instant, faster than any reply. */
  burst = (...selectors) =>
    this.page.evaluate((all) => {
      for (const selector of all) document.querySelector(selector).click();
    }, selectors);

  /** The marks row by row, such as "X...O....". */
  marks = () =>
    this.page
      .locator('.cell')
      .evaluateAll((cells) =>
        cells.map((cell) => cell.getAttribute('aria-label').match(/, ([XO])/)?.[1] ?? '.').join(''),
      );

  expectMarks = (pattern) => expect.poll(this.marks).toMatch(pattern);
  expectScore = (...counts) =>
    expect(this.page.locator('#stats td')).toHaveText(counts.map(String));

  async expectAccessible() {
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .withTags(tags)
      .analyze();
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ).toEqual([]);
    expect(
      await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    ).toBeLessThanOrEqual(0);
  }
}

export const test = base.extend({
  hosted: [false, { option: true }],

  site: async ({ hosted }, use) => {
    const site = hosted
      ? await startServer()
      : { url: pathToFileURL(join(root, 'dist/index.html')).href };
    await use(site);
    site.stop?.();
  },

  // Any uncaught error or breach of the content security policy fails the test.
  game: async ({ page, site }, use) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && problems.push(message.text()),
    );
    await use(new GamePage(page, site.url));
    expect(problems).toEqual([]);
  },
});
