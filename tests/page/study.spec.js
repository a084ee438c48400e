import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';

const GAME = '[Black "Ann"]\n[White "Bob"]\n1. h8 h9 2. i8 i9 3. g9 f10 4. i7 j6 5. g8 f8';

async function openRecord(game, text) {
  await game.button('Menu').click();
  await game.button('Open a record').click();
  await game.field('Record').fill(text);
  await game.button('Open').click();
}

async function savedSgf(game, page) {
  const download = page.waitForEvent('download');
  await game.button('Share').click();
  await game.button('Save as SGF').click();
  await page.keyboard.press('Escape');
  return readFileSync(await (await download).path(), 'utf8');
}

test('a club player tries other moves, saves the work, and opens it again', async ({
  game,
  page,
}) => {
  await game.open();
  await openRecord(game, GAME);
  const moves = page.locator('#moves');
  await moves.getByRole('button', { name: '2. h9' }).click();
  await expect(page.getByLabel(/, choice [123], X ≈ \d+%$/)).toHaveCount(3);
  await expect(page.locator('#depth')).toHaveText(/Depth \d+/);
  await game.play('j10 k11');
  await game.field('Comment').fill('<i>Sharp</i>');
  await moves.getByRole('button', { name: '3. j10' }).click();
  await page.keyboard.press('ArrowUp');
  await expect(moves.locator('[aria-current]')).toContainText('3. i8');
  await page.keyboard.press('ArrowLeft');
  await game.play('c3');
  await page.keyboard.press('ArrowLeft');
  await expect(moves.locator('[aria-current]')).toContainText('2. h9');
  await game.expectAccessible();

  const listed = async () => (await moves.textContent()).replaceAll('?', '');
  const before = await listed();
  expect(before).toContain('3. i83. j104. k11<i>Sharp</i>3. c34. i9');
  await page.reload();
  await expect.poll(listed).toBe(before);
  const sgf = await savedSgf(game, page);
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await game.open();
  await openRecord(game, sgf);
  await expect.poll(listed).toBe(before);
  expect(await savedSgf(game, page)).toBe(sgf);
});

test('a small board shows every value, and a study is kept in Recent games', async ({
  game,
  page,
}) => {
  await game.start();
  await game.play('a0');
  await game.button('Menu').click();
  await game.button('Analysis').click();
  await expect(page.getByLabel(/, empty, .*loss in 3 moves/)).toHaveCount(7);
  await expect(game.cell('b1')).toHaveAccessibleName('b1, empty, choice 1, draw');
  await page.locator('#line1').click();
  await expect(page.locator('#findings')).toHaveText('This is a variation. X wins in 3.');
  await game.expectAccessible();
  await game.button('Back').click();
  await game.expectMarks('X........');
  await game.openRecent();
  await game.expectAccessible();
  await page.locator('#studies .row').click();
  await expect(page.locator('#findings')).toHaveText('This is a variation. X wins in 3.');
});

test('a double click on Delete takes one move', async ({ game, page }) => {
  await game.open('#analysis&line=b1,a0,c2&board=3x3');
  await game.button('Delete from here').dblclick();
  await expect(page.locator('#moves button')).toHaveText(['1. b1', '2. a0']);
});

test('a short phone has room for the values and for the instruction', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await game.open('#analysis&board=3x3&moves=a0');
  await expect(game.cell('a1').locator('.badge')).toHaveCSS('font-size', '0px');
  await expect(game.cell('a1')).toHaveAccessibleName(/loss in 3 moves/);
  await game.button('Set up').click();
  await game.button('Clear the board').click();
  await expect(page.getByText('A tap places a mark')).toBeInViewport({ ratio: 1 });
});

test('a position is set up, and played against a level', async ({ game, page }) => {
  await game.open('#analysis&board=3x3');
  await game.button('Set up').click();
  await game.play('a0 a1');
  await game.button('Done').click();
  await expect(game.notice).toContainText('two marks more');
  await game.expectAccessible();
  await page.locator('#brush2').check();
  await game.play('b0 b1');
  await game.button('Done').click();
  await game.pause();
  await game.button('Try again from here').click();
  await game.play('c2');
  await game.expectMarks('XX.OOO..X');
  await game.button('Back').click();
  await game.expectMarks('XX.OO....');
});

test('a rule that would cut a study is refused, and the picker goes back', async ({
  game,
  page,
}) => {
  await game.open('#analysis&board=15x15&line=h7,a0,i7,c0,j8,e0,j9,g0,j7');
  const rule = page.getByRole('combobox', { name: 'Rule' });
  await rule.selectOption('Renju');
  await expect(page.getByText('That rule does not fit move 9')).toBeVisible();
  await expect(rule).toHaveValue('five');
});

test('the rule is on screen and can be changed, and on a phone the parts are tabs', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await openRecord(game, 'a1 a15 b1 b15 c1 c15 e1 e14 f1 f14 d1');
  const rule = page.getByRole('combobox', { name: 'Rule' });
  await expect(rule).toHaveAccessibleDescription('assumed');
  await expect(page.locator('#caption-text')).toContainText('1-0');
  await rule.selectOption('Exactly five');
  await expect(page.locator('#rule-assumed')).toBeHidden();
  await expect(page.locator('#caption-text')).not.toContainText('1-0');
  await rule.selectOption('Five or more');
  await expect(page.locator('#caption-text')).toContainText('1-0');
  for (const name of ['Moves', 'Best lines']) {
    await page.getByRole('radio', { name }).check();
    await expect(page.getByRole('region', { name })).toBeVisible();
    await game.expectAccessible();
  }

  await openRecord(game, '(;GM[4]RU[Caro];B[hh];W[ii])');
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('#findings')).toContainText(/“Caro”.*no verdict/);
});

test('an SGF file is read in the encoding that it names', async ({ game, page }) => {
  await game.open();
  for (const [bytes, name] of [
    ['CA[windows-1251]PB[\xc8\xe2\xe0\xed]', 'Иван'],
    ['CA[Shift_JIS]PB[\x95\x5c]', '表'],
    // Like many real files, this one is UTF-8 whatever it says.
    ['CA[GB2312]PB[\xd0\xaf]', 'Я'],
  ]) {
    const buffer = Buffer.from(`(;GM[4]${bytes};B[hh];W[ii])`, 'latin1');
    await page.setInputFiles('#record-file', { name: 'a.sgf', mimeType: 'text/plain', buffer });
    await expect(page.locator('#caption-text')).toContainText(name);
  }
});

test('what is typed stays with its move, through a step, a reload and Back at once', async ({
  game,
  page,
}) => {
  await game.open();
  await openRecord(game, GAME);
  const moves = page.locator('#moves');
  const leavings = {
    '2. h9': () => game.button('Next').click(),
    '4. i9': () => page.reload(),
    '6. f10': async () => {
      await page.goBack();
      await page.goForward();
    },
  };
  for (const [name, leave] of Object.entries(leavings)) {
    await moves.getByRole('button', { name }).click();
    await game.field('Comment').pressSequentially(`On ${name}`);
    await leave();
    await expect(moves.locator(`button:has-text("${name}") + bdi`)).toHaveText(`On ${name}`);
  }
  await expect(moves.locator('bdi:not(:empty)')).toHaveCount(3);
});

test('a review shares its work between workers, which rest in a hidden tab and go with the screen', async ({
  game,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }),
  );
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const workers = () => page.workers().length;
  await game.open('#review&board=15x15&moves=i7,h8,g7,h7,h5,g8,e8,h9,h10,f7,i10,f9,e10,i8');
  await expect.poll(workers).toBe(3);
  await setHidden(true);
  await expect.poll(workers).toBeLessThan(2);
  await setHidden(false);
  await expect.poll(workers).toBeGreaterThan(1);
  await game.button('Play').click();
  await expect.poll(workers).toBeLessThan(2);
});

test('a comment that is begun during a review stays with its move, and in view', async ({
  game,
  page,
}) => {
  await game.open(
    '#review&board=15x15&moves=i7,h8,g7,h7,h5,g8,e8,h9,h10,f7,i10,f9,e10,i8,e9,j8,k8,f8',
  );
  await game.field('Comment').focus();
  const shown = await game.status.textContent();
  await expect(page.locator('#progress')).toHaveAttribute('value', '1', { timeout: 60000 });
  await page.keyboard.type('Here');
  await expect(page.locator('#moves [aria-current] + bdi')).toHaveText('Here');
  await expect(game.status).toHaveText(shown);
  await expect(game.notice).toBeEmpty();
});

test('on a laptop the whole panel is in view, and the moves stay put from step to step', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  // X misses a win at move 7, so the verdict asks for it and withholds the best lines.
  await game.open('#review&board=15x15&moves=h7,a0,h8,a2,h9,a4,o0,a6,h6,h5,h10');
  await expect(page.locator('#progress')).toHaveAttribute('value', '1', { timeout: 60000 });
  const moves = page.locator('#moves');
  const { y } = await moves.boundingBox();
  await moves.getByRole('button', { name: /^7\./ }).click();
  await expect(page.locator('#findings')).toContainText('Can you find the winning move?');
  await expect(page.locator('#line0')).toBeHidden();
  expect((await moves.boundingBox()).y).toBeCloseTo(y, 0);
  await moves.getByRole('button', { name: /^2\./ }).click();
  await page.locator('#line0:enabled').click();
  await game.play('c3');
  await expect(page.locator('#findings')).toContainText('This is a variation.');
  expect((await moves.boundingBox()).y).toBeCloseTo(y, 0);
  for (const part of [page.getByRole('slider'), game.field('Comment')])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test('Try again plays the level that is chosen beside it', async ({ game, page }) => {
  await game.open('#analysis&board=3x3');
  await page.getByRole('combobox', { name: 'Opponent' }).selectOption('Hard');
  await page.reload();
  await expect(page.locator('#sparring-shown')).toHaveText('Hard');
  await game.button('Try again from here').click();
  await expect(page).toHaveURL(/vs=hard/);
});
