import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { root } from '../support/run.js';
import { startServer } from '../support/server.js';

export { expect };
export const SAVE_KEY = 'm-tic-a-tac-x-toe:match';
export const X_WINS = 'a0 b0 a1 b1 a2';
export const DRAWN = 'a0 a1 a2 b1 b0 b2 c1 c0 c2';

export const NO_SCORES = Object.fromEntries(
  ['friend', 'easy', 'medium', 'hard', 'expert'].map((each) => [each, [0, 0, 0]]),
);
const BLANK_SAVE = {
  ...{ version: 1, names: ['', ''], opponent: 'friend', side: 1, seed: 2 },
  round: { rows: 3, columns: 3, run: 3, first: 1, moves: [], undone: [] },
  ...{ firstRule: 'random', scores: NO_SCORES, begun: true, showValues: false },
};
const AXE = readFileSync(join(root, 'tests/node_modules/axe-core/axe.min.js'), 'utf8');

/** The page, as a player sees it. */
export class GamePage {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole('status');
    this.notice = page.locator('#notice');
    this.advice = page.locator('#advice');
  }

  cell = (name) => this.page.locator(`[aria-label^="${name},"]`);
  button = (name) => this.page.getByRole('button', { name, exact: true });
  field = (label) => this.page.getByLabel(label, { exact: true });
  saved = () => this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), SAVE_KEY);

  async open(hash = '') {
    await this.page.goto(this.url + hash);
    await expect(this.page.locator('#panel')).toBeVisible();
  }

  /** Sets a control, in the Menu if that is where it is. An opponent is "Two players" or a level. */
  async choose(label, option) {
    if (label === 'Opponent') {
      const isFriend = option === 'Two players';
      await this.page.locator(isFriend ? '#friend' : '#computer').check();
      if (isFriend) return;
      await this.page.locator('#level:visible, .player-card.computer:visible').click();
      await this.page.locator(`#levels [value=${option.toLowerCase()}]`).click();
      return this.pause();
    }
    if (label === 'Board') {
      const card = `#game-strip [value=${/^1[05]x/.test(option) ? 'five' : 'classic'}]`;
      await this.burst(card);
      if (!(await this.page.isVisible('#options'))) await this.burst(card);
      if (option === 'custom') return this.burst('#options [value=other]');
      return this.burst(`#options [value^="${option}"]`, '#options .primary');
    }
    const field = label.startsWith('#') ? this.page.locator(label) : this.field(label);
    const isInMenu = await field.evaluate((element) => Boolean(element.closest('#menu')));
    if (isInMenu) await this.page.locator('#open-menu').click();
    await (typeof option === 'boolean' ? field.setChecked(option) : field.selectOption(option));
    if (isInMenu) await this.page.keyboard.press('Escape');
  }

  /** Opens the page with X to move first. */
  async start(settings = {}) {
    await this.open();
    await this.choose('#first', 'x');
    for (const [label, option] of Object.entries(settings)) await this.choose(label, option);
  }

  /** Opens the page on a match as release 2 saved it, which differs from a new one as told. */
  async resume({ round, ...match }, hash = '') {
    const saved = { ...BLANK_SAVE, ...match, round: { ...BLANK_SAVE.round, ...round } };
    // A page that is still open could write over the save, so it is left first.
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.addInitScript(
      ([key, text, token]) => {
        // Chromium may drop a file's storage on reload if it was touched before the document began,
        // so the save is put there only when the page first looks.
        const { get } = Object.getOwnPropertyDescriptor(window, 'localStorage');
        Object.defineProperty(window, 'localStorage', {
          get() {
            const storage = get.call(window);
            if (sessionStorage.getItem(token)) return storage;
            sessionStorage.setItem(token, 'done');
            storage.clear();
            storage.setItem(key, text);
            return storage;
          },
        });
      },
      [SAVE_KEY, JSON.stringify(saved), randomUUID()],
    );
    await this.open(hash);
  }

  async openRecent() {
    await this.button('Menu').click();
    await this.button('Recent games').click();
    return this.page.getByRole('listitem');
  }

  askForNames = () =>
    this.page
      .getByRole('button', { name: /^Change Names/ })
      .first()
      .click();

  /** In the list of people: adds someone, or with `old`, edits that person. */
  async giveName(name, old) {
    const row = this.page.getByRole('listitem').filter({ hasText: old });
    await (old ? row.getByRole('button', { name: 'Edit' }) : this.button('Someone new')).click();
    await this.field('Name').fill(name);
    await this.page.keyboard.press('Enter');
    await this.pause();
  }

  /** A player needs a moment before pressing what has appeared where they last pressed. */
  pause = () => this.page.waitForTimeout(450);

  async reload() {
    await this.page.reload();
    await expect(this.page.locator('#panel')).toBeVisible();
  }

  /** With the real mouse, but without Playwright's wait for still frames: a cell never moves. */
  async play(moves) {
    for (const move of moves.split(' ')) {
      const { x, y, width, height } = await this.cell(move).boundingBox();
      await this.page.mouse.click(x + width / 2, y + height / 2);
    }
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
        cells
          .map((cell) => cell.getAttribute('aria-label').match(/^\w+, ([XO])/)?.[1] ?? '.')
          .join(''),
      );

  expectMarks = (pattern) => expect.poll(this.marks).toMatch(pattern);
  expectScore = (...counts) =>
    expect(this.page.locator('#stats td')).toHaveText(counts.map(String));

  async expectAccessible() {
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(`${AXE};0`);
    const violations = await this.page.evaluate(
      async (runOnly) => (await axe.run({ runOnly, resultTypes: ['violations'] })).violations,
      tags,
    );
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ).toEqual([]);
    expect(
      await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    ).toBeLessThanOrEqual(0);
  }
}

/** A slow button works only once it has been painted as pressed. Every click waits for that. */
function waitForPresses(page) {
  const locator = Object.getPrototypeOf(page.locator('*'));
  if (locator.waitsForPresses) return;
  locator.waitsForPresses = true;
  for (const name of ['click', 'dblclick', 'tap']) {
    const press = locator[name];
    locator[name] = async function (options) {
      await press.call(this, options);
      while (await this.page().locator('.pressed').count());
    };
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
    waitForPresses(page);
    page.on('pageerror', (error) => problems.push(error.message));
    page.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && problems.push(message.text()),
    );
    await use(new GamePage(page, site.url));
    expect(problems).toEqual([]);
  },
});
