import { expect, test } from './fixtures.js';

test.use({ viewport: { width: 360, height: 640 } });

const findings = (game) => game.page.locator('#findings');
const finished = (game) =>
  expect(game.page.getByRole('progressbar')).toBeHidden({ timeout: 90000 });

test('it opens on the mistake, and Try again gives the position before it, unscored', async ({
  game,
}) => {
  await game.resume({ opponent: 'expert', round: { moves: [1, 4, 3, 6, 7, 2] } });
  await game.button('Review').click();
  await expect(findings(game)).toHaveText(
    'Your move 5, the bottom middle cell, lost the game. Taking the top right corner, shown in green, would have held the draw.',
  );
  await expect(game.cell('a2')).toHaveClass(/picked/);
  await game.expectAccessible();
  await game.button('Try again from here').dblclick();
  await game.expectMarks('.X.XO.O..');
  await expect(game.status).toContainText('Your Turn');
  await game.play('a2');
  await game.expectMarks('OXXXO.O..');
  await game.button('Back').click();
  await game.expectScore(0, 1, 0);
});

test('Play leads back to a trial, and from there to the match', async ({ game }) => {
  await game.open('#vs=easy&moves=a0,b1');
  await game.button('Learn').click();
  await game.button('Play').dblclick();
  await expect(game.button('Back')).toBeVisible();
  await game.expectMarks('X...O....');
  await game.pause();
  await game.button('Play').click();
  await game.expectMarks(/^\.{9}$/);
});

test("it says whose move it was, the player's own first, and a tap tries the better cell", async ({
  game,
  page,
}) => {
  await game.open('#vs=easy&moves=a0,c2,b1,b2,c0,a2');
  await game.button('Review').click();
  await finished(game);
  await expect(findings(game)).toHaveText(
    'Your move 5, the bottom left corner, lost the game. Another move in its place would have won. Can you find the winning move?',
  );
  await game.button('Next').click();
  await expect(page.locator('#mistakes button')).toHaveText([
    'Your move 3, the centre, let a win slip.',
    'Your move 5, the bottom left corner, lost the game.',
    "Easy's move 4, the right middle cell, gave the other side a chance to win.",
  ]);
  await game.button('Your move 3, the centre, let a win slip.').click();
  await game.button('Show the win').dblclick();
  await expect(page.locator('.ghost')).toHaveCount(5);
  await expect(game.button('Hide the win')).toBeVisible();

  await game.open('#review&vs=easy&side=o&moves=a0,a1,b0,b1,c0');
  await finished(game);
  await game.play('b1');
  await expect(game.status).toContainText("A variation. It is X's Turn");
  await expect(game.cell('b1')).toHaveAttribute('aria-label', 'b1, O');
});

test('on a big board it goes back past the moves that were already lost', async ({
  game,
  page,
}) => {
  await game.open('#board=15x15&vs=expert&side=o&moves=i7,i8,h8,k5,g7,h7,f6,g6,e5,d4,i9');
  await game.button('Review').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await finished(game);
  await expect(findings(game)).toContainText(/^Your move 4, f5, leaves a lost position.*at most/);
  await expect(game.cell('i8')).toHaveAttribute('data-number', '3');
  await expect(page.locator('#chances .x.proven')).toHaveAttribute('d', /^M4 /);
  await game.expectAccessible();

  await page.keyboard.press('ArrowLeft');
  await expect(game.status).toContainText('Move 3 of 11');
  await expect(findings(game)).toContainText('estimate');
  await expect(page.locator('#mistakes')).toContainText('Your move 4, f5');
  const chart = page.getByRole('slider');
  await chart.click({ position: { x: (await chart.boundingBox()).width - 4, y: 10 } });
  await expect(game.status).toContainText('Move 11 of 11');
  await expect(findings(game)).toHaveText('The king won!');
  await game.button('Previous').click();
  await expect(findings(game)).toHaveText('Expert can force a win in 1 move.');
  await expect(game.button('Back')).toBeInViewport();
});

test("a win's numbers fit their cells on a short phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await game.open('#review&board=15x15&moves=h7,a0,i7,c0,j8,e0,j9,g0');
  await finished(game);
  await game.button('Show the win').click();
  const cell = page.locator('.ghost').first();
  const widthOfTwoDigits = await cell.evaluate((ghost) => {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(ghost, '::after');
    const context = document.createElement('canvas').getContext('2d');
    context.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    return context.measureText('20').width;
  });
  expect(widthOfTwoDigits).toBeLessThan((await cell.boundingBox()).width - 1);
});

test('where nothing is proven, the biggest drop is called an estimate', async ({ game }) => {
  await game.open('#review&board=15x15&moves=h7,g7,a0,h8');
  await finished(game);
  await expect(findings(game)).toContainText(
    "X's move 3, a15, looks like the biggest slip, by our estimate.",
  );
});

test('the question is not asked beside the best lines', async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open('#review&vs=easy&moves=a0,c2,b1,b2,c0,a2');
  await expect(findings(game)).toContainText('Can you find');
  await game.button('Show the moves and the best lines').click();
  await expect(page.locator('#line0')).toContainText('a2');
  await expect(findings(game)).toHaveText(
    'Your move 5, the bottom left corner, lost the game. Another move in its place would have won.',
  );
  await expect(game.button('Hide the moves and the best lines')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(findings(game)).toContainText('Can you find');
});

test('an answer to the question is told whether it wins, and no more', async ({ game, page }) => {
  await game.open('#review&vs=easy&moves=a0,c2,b1,b2,c0,a2');
  await expect(findings(game)).toContainText('Can you find');
  await game.play('a1');
  await expect(findings(game)).toHaveText('No, that move does not win. O wins in 1.');
  await game.button('Return to what was played').click();
  await expect(findings(game)).toContainText('Can you find');
  await game.play('a2');
  await expect(findings(game)).toHaveText('Yes, that move wins. X wins in 1.');
  for (const clutter of ['.badge', '#mistakes', '#best-lines', '#moves'])
    await expect(page.locator(`${clutter}:visible`)).toHaveCount(0);
  await game.play('a1');
  await expect(findings(game)).toContainText('This is a variation.');
  await page.getByRole('radio', { name: 'Best lines' }).check();
  await expect(page.locator('.badge')).toHaveCount(3);
});

test('the better move is seen to hold the draw', async ({ game }) => {
  await game.open('#review&vs=hard&side=o&moves=a0,a1,b1,c2,b0,b2,c0');
  await expect(findings(game)).toContainText('would have held the draw');
  await game.play('b1');
  await expect(findings(game)).toContainText('If nobody makes a mistake, this is a draw.');
});

test('each tab opens at its top', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await game.open('#analysis&board=3x3');
  await page.getByRole('radio', { name: 'Moves' }).check();
  await game.button('New study from this line').scrollIntoViewIfNeeded();
  await expect(page.locator('#body')).not.toHaveJSProperty('scrollTop', 0);
  await page.getByRole('radio', { name: 'Best lines' }).check();
  await expect(page.locator('#body')).toHaveJSProperty('scrollTop', 0);
});
