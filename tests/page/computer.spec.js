import { expect, test } from './fixtures.js';

const at = (cell) => `[aria-label^="${cell},"]`;
const LONGER_THAN_A_REPLY = 1200;

test('Expert replies from a worker, taps meanwhile place nothing, and Undo takes both marks @everywhere', async ({
  game,
}) => {
  await game.start({ Opponent: 'Expert' });
  await game.burst(...['a0', 'a1', 'a2', 'b0', 'c0', 'c2'].map(at));
  await game.expectMarks('X...O....');
  await expect(game.status).toContainText('O played b1. It is Your Turn');
  await expect(game.notice).toBeEmpty();
  await game.button('Undo').click();
  await game.expectMarks('.........');
  await game.button('Redo').click();
  await game.expectMarks('X...O....');
  await game.play('a1');
  await game.expectMarks('XXO.O....');
  await game.play('c2');
  await expect(game.status).toContainText('The king won! Victory #1');
  await game.choose('Opponent', 'Easy');
  await game.expectScore(0, 0, 0);
  await game.choose('Opponent', 'Expert');
  await game.expectScore(0, 1, 0);
  await expect(game.status).toContainText('Expert plays perfectly here.');
  await game.choose('Board', '10x10');
  await expect(game.status).toContainText('Make five in a row');
});

test('as O, the computer opens', async ({ game }) => {
  await game.start({ Opponent: 'Medium', 'Play as': 'O' });
  await game.expectMarks(/^\.*X\.*$/);
  await expect(game.button('Undo')).toBeDisabled();
  await game.choose('Play as', 'X');
  await game.expectMarks('.........');
  await game.expectAccessible();
});

test('a late reply never appears', async ({ game, page }) => {
  await game.start({ Opponent: 'Expert' });
  for (const buttons of [
    '#undo',
    '#new-game',
    '#game [value=ultimate]',
    '#game [value=five]',
    '#undo',
  ]) {
    await page.evaluate(async (selectors) => {
      document.querySelector('.cell').click();
      await new Promise((resolve) => setTimeout(resolve, 50));
      for (const selector of selectors) document.querySelector(selector).click();
    }, buttons.split(' '));
    await page.waitForTimeout(LONGER_THAN_A_REPLY);
    expect(await game.marks()).toMatch(/^\.+$/);
  }
});

for (const failure of ['cannot start', 'crashes']) {
  test(`when the worker ${failure}, the player is told and the game goes on`, async ({
    game,
    page,
  }) => {
    await page.addInitScript((failure) => {
      window.Worker = class {
        constructor() {
          if (failure === 'cannot start') throw new Error(failure);
        }
        postMessage = () => setTimeout(() => this.onerror());
        terminate() {}
      };
    }, failure);
    await game.start({ Opponent: 'Expert' });
    await game.play('a0');
    await game.expectMarks('X...O....');
    await expect(game.notice).toContainText('cannot think in the background');
  });
}

test('a custom board, checked by the engine', async ({ game, page }) => {
  await game.start({ Board: 'custom' });
  for (const [label, value] of [
    ['Rows', '4'],
    ['Columns', '20'],
    ['In a row to win', '9'],
  ])
    await game.field(label).fill(value);
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await expect(page.getByRole('dialog')).toContainText('The number in a row must be 3 to 8');
  await game.expectAccessible();
  await game.field('Rows').press('Enter');
  await expect(game.field('Columns')).toBeFocused();
  await game.field('In a row to win').fill('5');
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await expect(page.locator('#row-labels')).toHaveText('4321', { useInnerText: false });
  await expect(page.locator('#column-labels > :last-child')).toBeVisible();
  await expect(page.getByRole('grid')).toHaveAccessibleName(/4 by 20, five in a row/);
  await expect(game.button('Five in a row')).toHaveAttribute('aria-current', 'true');
  await game.play('a4 a1 b4 c1 c4 e1 e4 g1 f4 t1 d4');
  await expect(page.locator('.won')).toHaveCount(6);
  await game.expectAccessible();
});

test('an opponent is chosen by its picture, and its face follows the round', async ({
  game,
  page,
}) => {
  await game.start({ Opponent: 'Easy' });
  await game.button('Level Easy').press('Enter');
  await expect(page.locator(':focus')).toContainText('Easy');
  await game.expectAccessible();
  await page.getByRole('button', { name: /^Match me.*step 4 of 20/ }).press('Enter');
  await expect(game.button('Level Match me')).toBeFocused();
  await expect(game.status).toContainText('step 4 of 20');

  const face = page.locator('#turn .face');
  await expect(face).toHaveAttribute('data-mood', 'waits');
  await game.resume({ opponent: 'hard', round: { moves: [0, 3, 1, 4] } });
  await game.play('a2');
  await expect(face).toHaveAttribute('data-mood', 'loses');
  await game.button('Undo').click();
  await game.play('c2');
  await expect(face).toHaveAttribute('data-mood', 'wins');
});

test('a custom board stays in the list', async ({ game, page }) => {
  await game.start({ Board: 'custom' });
  await game.field('Columns').fill('7');
  await page.locator('#options').getByRole('button', { name: 'Play' }).click();
  await game.choose('Board', '5x5');
  await game.reload();
  await game.choose('Board', 'custom');
  await game.button('3×7, three in a row').click();
  await game.burst('#options .primary');
  await expect(page.locator('.cell')).toHaveCount(21);
});
