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
  await game.field('X Name').fill('Cat');
  await page.getByRole('radio', { name: /, renamed$/ }).check();
  await game.button('Done').click();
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

test('Change Names can be cancelled, and its message goes with its cause', async ({
  game,
  page,
}) => {
  await game.resume({ names: ['Ann', 'Bob'] });
  const message = page.getByText('The two names must differ.');
  for (const cancel of [() => page.keyboard.press('Escape'), () => game.button('Cancel').click()]) {
    await game.askForNames();
    await expect(game.field('X Name')).toHaveValue('Ann');
    await expect(message).toBeHidden();
    await game.field('X Name').fill('bob');
    await game.button('Done').click();
    await expect(message).toBeVisible();
    await game.field('X Name').fill('Bobby');
    await expect(message).toBeHidden();
    await cancel();
    await expect(page.locator('#stats bdi')).toHaveText(['Ann', 'Bob']);
  }
});

test('any name is shown as typed text, and a huge one by its ends', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.start();
  await game.play(X_WINS);
  const huge = [`${'ш'.repeat(199)}!`, `${'ш'.repeat(14)}…шшшшш!`];
  for (const [name, shown = name] of [
    ['', 'X'],
    huge,
    ['<b>Al</b>'],
    ['Маша'],
    ['👩‍👩‍👧'],
    ['مريم'],
    ['__proto__'],
  ]) {
    await game.askForNames();
    await game.field('X Name').fill(name);
    if (await page.isVisible('#who1')) await page.check('#same1');
    await game.button('Done').click();
    await expect(game.status).toContainText(`${shown} Won!`);
    await game.expectScore(1, 0, 0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      320,
    );
  }
});

test('someone new gets a score of their own, and the form offers those who have played', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.resume({ names: ['Mum', 'Dad'], scores: { ...NO_SCORES, friend: [1, 2, 0] } });
  await game.askForNames();
  await game.field('O Name').fill('Daddy');
  await expect(page.getByRole('radio', { name: /, renamed$/ })).toBeChecked();
  await game.field('O Name').fill('Kid');
  await expect(page.getByRole('radio', { name: 'Someone new' })).toBeChecked();
  await game.button('Done').click();
  await game.expectScore(0, 0, 0);

  await game.askForNames();
  await page.locator('#offers1').getByRole('button', { name: 'Dad' }).click();
  await game.field('O Name').fill('Zoe');
  await game.expectAccessible();
  await game.field('O Name').fill('mum');
  await expect(page.getByRole('dialog').getByRole('radio')).toHaveCount(0);
  await game.button('Done').click();
  await expect(page.locator('#stats bdi')).toHaveText(['Dad', 'Mum']);
  await game.expectScore(2, 1, 0);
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
