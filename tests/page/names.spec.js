import { expect, NO_SCORES, test, X_WINS } from './fixtures.js';

test('equal names get a message, and names change without losing the score', async ({
  game,
  page,
}) => {
  await game.start();
  await game.field('X Name').fill('Ann');
  await game.field('O Name').fill(' ann');
  await game.button('Begin').click();
  await expect(page.getByText('The two names must differ.')).toBeVisible();
  await expect(game.field('O Name')).toBeFocused();
  await game.expectAccessible();
  await game.field('O Name').fill('Bob');
  await game.play(X_WINS);
  await game.askForNames();
  await game.giveName('Cat', 'Ann');
  await expect(page.locator('#stats bdi')).toHaveText(['Cat', 'Bob']);
  await game.expectScore(1, 0, 0);
});

test('Enter goes from X Name to O Name, and then to the board', async ({ game, page }) => {
  await game.start();
  await game.field('X Name').focus();
  await page.keyboard.type('Ann\nBob\n');
  await expect(page.locator('#stats bdi')).toHaveText(['Ann', 'Bob']);
  await expect(game.cell('a0')).toBeFocused();
  await game.expectMarks('.........');
});

test('a name that is mended in the form leaves nobody behind', async ({ game, page }) => {
  await game.start();
  for (const name of ['Anm', 'Ann']) {
    await game.field('X Name').fill(name);
    await page.keyboard.press('Tab');
  }
  await game.button('Begin').click();
  await game.askForNames();
  await expect(page.locator('#people strong')).toHaveText(['Guest 1', 'Guest 2', 'Ann']);
});

test('any name is shown as typed text, and a huge one by its ends', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.start();
  await game.play(X_WINS);
  const huge = [`${'ш'.repeat(199)}!`, `${'ш'.repeat(14)}…шшшшш!`];
  await game.askForNames();
  let old = 'Guest 1';
  for (const [name, shown = name] of [
    huge,
    ['<b>Al</b>'],
    ['Маша'],
    ['👩‍👩‍👧'],
    ['مريم'],
    ['__proto__'],
  ]) {
    await game.giveName(name, old);
    old = shown;
    await expect(game.status).toContainText(`${shown} Won!`);
    await game.expectScore(1, 0, 0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      320,
    );
  }
});

test('people are seated, joined and removed from one list, and nothing is guessed', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.resume({ names: ['Grandma', 'Tom'], scores: { ...NO_SCORES, friend: [1, 0, 0] } });
  await page.locator('#card1').click();
  await game.expectAccessible();
  await game.giveName('Grandpa');
  await game.expectScore(0, 0, 0);
  await game.play(X_WINS);

  await page.locator('#card1').click();
  await game.giveName('TOM', 'Grandpa');
  await expect(page.getByRole('dialog').last()).toContainText('have played each other');
  await game.expectAccessible();
  await game.field('Name').fill('grandma');
  await game.button('Done').click();
  await game.pause();
  await game.button('Join').click();
  await expect(page.locator('#people .row')).toHaveText([
    'Guest 1 0 wins',
    'Grandma 2 wins',
    'Tom 0 wins',
  ]);
  await game.pause();
  await page.getByRole('button', { name: /^Tom/ }).click();
  await expect(page.locator('#stats bdi')).toHaveText(['Tom', 'Grandma']);
  await game.expectScore(0, 2, 0);

  await game.burst('#card1', '#edit2', '#remove-person', '#confirmed');
  await game.reload();
  await expect(page.locator('#stats bdi')).toHaveText(['X', 'Grandma']);
});

test("a name in a guest's seat asks whose the results are", async ({ game }) => {
  for (const [answer, wins] of [
    ['Yes, keep them', 2],
    ['No, start from zero', 0],
  ]) {
    await game.resume({ opponent: 'easy', scores: { ...NO_SCORES, easy: [2, 0, 0] } });
    await game.askForNames();
    await game.giveName('Mum');
    await game.button(answer).click();
    await game.expectScore(wins, 0, 0);
    await game.pause();
  }
});

test('the Enter that ends a composition in Safari does not send the form', async ({ game }) => {
  await game.open();
  const isPrevented = await game.field('O Name').evaluate((field) => {
    const enter = new KeyboardEvent('keydown', { key: 'Enter', cancelable: true });
    return !field.dispatchEvent(Object.defineProperty(enter, 'keyCode', { value: 229 }));
  });
  expect(isPrevented).toBe(true);
});

test('names and cells in a sentence stand apart, and are not for translating', async ({ game }) => {
  await game.resume({ names: ['مريم', 'Bob'], round: { rows: 4, columns: 3, moves: [3, 0, 4] } });
  await game.button('Hint').click();
  await expect(game.advice.locator('bdi[translate=no]')).toHaveText(['مريم', 'b2']);
});
