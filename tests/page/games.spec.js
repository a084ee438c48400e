// The picker, Vanishing and Ultimate.
import { expect, test } from './fixtures.js';

const sheet = (page) => page.getByRole('dialog');
const expectCells = (page, count) => expect(page.locator('.cell')).toHaveCount(count);

async function pick(game, name) {
  await game.button(name).click();
  await game.pause();
}

test('Five in a row starts on 15x15, and on a short phone on 10x10 with one tap a move', async ({
  game,
  page,
}) => {
  await game.resume({});
  await pick(game, 'Five in a row');
  await expectCells(page, 225);

  await page.setViewportSize({ width: 360, height: 560 });
  await game.resume({});
  await pick(game, 'Game: Classic');
  await game.expectAccessible();
  await sheet(page)
    .getByRole('button', { name: /^Five in a row/ })
    .click();
  await expectCells(page, 100);
  await game.cell('e4').evaluate((cell) => {
    cell.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch', bubbles: true }));
    cell.dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true }));
  });
  await expect(game.cell('e4')).toHaveAttribute('aria-label', 'e4, X');
  await game.burst('#game', '#game-cards [value=five]', '[value="15x15/5"]', '#options .primary');
  await expectCells(page, 225);
});

test('a sheet changes nothing until Play, and each game remembers its choices', async ({
  game,
  page,
}) => {
  await game.resume({ round: { rows: 15, columns: 15, run: 5, moves: [112] } });
  async function chooseAll() {
    await pick(game, 'Five in a row');
    for (const name of ['10×10', /^Exactly five/]) await page.getByRole('radio', { name }).check();
    await page.getByRole('checkbox', { name: /^Fair openings/ }).check();
  }
  await chooseAll();
  await game.expectAccessible();
  await page.keyboard.press('Escape');
  await pick(game, 'Five in a row');
  await sheet(page).getByRole('button', { name: 'Play' }).click();
  await expect(game.cell('h8')).toHaveAttribute('aria-label', 'h8, X');

  await game.pause();
  await chooseAll();
  await sheet(page).getByRole('button', { name: 'Play' }).click();
  await game.choose('Board', '4x4');
  await pick(game, 'Ultimate');
  await game.reload();
  await pick(game, 'Classic');
  await expectCells(page, 16);
  await game.button('Five in a row').dblclick();
  await expect(sheet(page)).toHaveCount(0);
  await expect(page.getByRole('grid')).toHaveAccessibleName(/10 by 10, exactly five/);
  await game.play('a10');
  await game.button('New game').click();
  await game.play('a10');
  await game.button('Undo').click();
  await expect(game.status).toContainText('The same opening');
  await expect(game.button('Undo')).toBeDisabled();
});

test('only two players on 3x3 are shown the names form', async ({ game, page }) => {
  await game.open();
  await expect(game.field('X Name')).toBeVisible();
  await pick(game, 'Vanishing');
  await expect(game.field('X Name')).toBeHidden();
  await pick(game, 'Classic');
  await page.getByRole('radio', { name: 'Computer' }).check();
  await expect(game.field('X Name')).toBeHidden();
});

test('a character wears a star once it is beaten at this game', async ({ game, page }) => {
  const starred = page.locator('#levels .row:has([role=img]) strong');
  await game.resume({ opponent: 'medium', round: { moves: [0, 3, 1, 4, 2] } });
  await pick(game, 'Level Medium');
  await expect(starred).toHaveText(['Medium']);
  await page.keyboard.press('Escape');
  await pick(game, 'Vanishing');
  await pick(game, 'Level Medium');
  await expect(starred).toHaveCount(0);
});

test('Vanishing fades the mark that goes next, names it, and refuses a tap on it', async ({
  game,
  page,
}) => {
  await game.resume({});
  await pick(game, 'Vanishing');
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
  await pick(game, 'Ultimate');
  await game.cell('d4').hover();
  await expect(page.locator('#destination')).toHaveAttribute('d', /^M3.09,0.09h/);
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
  await expect(page.locator('#big-marks use')).toHaveAttribute('href', '#flat1');
  await expect(game.cell('d4').locator('svg')).toBeHidden();
  await expect(page.locator('#column-labels')).toBeHidden();
  await expect(game.status).toContainText(
    'X won a board. Three boards in a line win. O may play in any open board. Boards won: X 1, O 0.',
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

test('Renju marks a forbidden cell, and a tap on it shows why', async ({ game, page }) => {
  await game.resume({ round: { rows: 15, columns: 15, run: 5 } });
  await game.burst('#game-strip [value=five]', '#options [value=renju]', '#options .primary');
  await game.play('g8 a1 i8 a3 h7 a5 h9 a7');
  await expect(game.cell('h8')).toHaveAccessibleName('h8, empty, forbidden to X');
  const diamond = await game
    .cell('h8')
    .evaluate(
      (cell) => Number.parseFloat(getComputedStyle(cell, '::before').width) / cell.clientWidth,
    );
  expect(diamond).toBeCloseTo(0.36, 1);
  await game.play('h8');
  await expect(game.notice).toContainText('two threes');
  await expect(game.cell('g8')).toHaveClass(/lit/);
  await game.expectAccessible();
  await game.play('c3');
  await expect(page.locator('.lit')).toHaveCount(0);
});
