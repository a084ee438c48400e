// The picker, Vanishing and Ultimate.
import { expect, test } from './fixtures.js';

const card = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });

async function pick(game, page, name) {
  await page.getByRole('button', { name: /^Game/ }).click();
  await game.pause();
  await card(page, name).click();
  await game.pause();
}

test('Five in a row starts on 15x15, and on a phone on 10x10 with one tap a move', async ({
  game,
  page,
}) => {
  await game.resume({});
  await page.locator('#game').click();
  await game.expectAccessible();
  await card(page, 'Five in a row').click();
  await expect(page.locator('.cell')).toHaveCount(225);

  await page.setViewportSize({ width: 360, height: 560 });
  await game.resume({});
  await pick(game, page, 'Five in a row');
  await expect(page.locator('.cell')).toHaveCount(100);
  await game.cell('e4').evaluate((cell) => {
    cell.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch', bubbles: true }));
    cell.dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true }));
  });
  await expect(game.cell('e4')).toHaveAttribute('aria-label', 'e4, X');
  await game.burst('#game', '[value="15x15"]');
  await expect(page.locator('.cell')).toHaveCount(225);
});

test('Vanishing fades the mark that goes next, names it, and refuses a tap on it', async ({
  game,
  page,
}) => {
  await game.resume({});
  await pick(game, page, 'Vanishing');
  await game.play('a0 b0 a1 b1 c2 c0');
  await expect(game.cell('a0')).toHaveAttribute('aria-label', 'a0, X, goes next');
  await expect(game.cell('a0').locator('svg')).toHaveCSS('opacity', '0.3');
  await game.play('a0');
  await expect(game.notice).toContainText('That mark is still there.');
  await game.play('a2');
  await game.expectMarks('.XXOO.O.X');
  await expect(game.status).toContainText("It is O's Turn");
  await game.button('Undo').click();
  await game.expectMarks('XX.OO.O.X');
  await game.button('Rules of this game').click();
  await expect(page.getByRole('dialog')).toContainText('Sixty moves');
  await game.expectAccessible();
});

test('Ultimate shows where to play and where a move leads, by mouse and keyboard', async ({
  game,
  page,
}) => {
  await game.resume({});
  await pick(game, page, 'Ultimate');
  await game.cell('d4').hover();
  await expect(page.locator('#destination')).toHaveAttribute('d', /^M3,0m/);
  await game.play('d4 a0');
  await expect(game.notice).toHaveText(
    'That cell is in the wrong board. O plays in the top middle board.',
  );
  await expect(game.cell('b4')).toHaveAttribute(
    'aria-label',
    'b4, empty, the top middle board, sends to the centre board',
  );
  await game.expectAccessible();
  await page.mouse.move(0, 0);
  await game.cell('b3').press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.locator('.cell:focus')).toHaveAttribute(
    'aria-label',
    /empty, the centre board/,
  );
  await game.play('f4 h4 e4');
  await game.reload();
  await expect(page.locator('#small-boards use')).toHaveAttribute('href', '#solid1');
  await expect(game.status).toContainText(
    'X won a board. Three boards in a line win. O may play in any open board.',
  );
});

test('Expert answers in both games', async ({ game }) => {
  for (const [board, cell] of [
    ['vanishing', 'b1'],
    ['ultimate', 'e4'],
  ]) {
    await game.open(`#board=${board}&vs=expert&moves=${cell}`);
    await expect(game.status).toContainText(/O played .*It is Your Turn/);
  }
});
