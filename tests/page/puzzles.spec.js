import { positionOf } from '../../web/src/features/parts.js';
import { ladderOf } from '../../web/src/features/puzzles/collection.js';
import { engine } from '../support/engine.js';
import { expect, test } from './fixtures.js';

// X a0 b1, O a1 c2: b0 and c0 both fork.
const TWO_KEYS = '#puzzle=shared&moves=a0,a1,b1,c2';

/** The moves of the main line, by name: X's, then O's, in turn. */
function lineOf({ game }) {
  const { names } = positionOf(engine, game);
  const played = { ...game, moves: [...game.moves] };
  for (let left = engine.examine(game).moves - 1; left >= 0; left--) {
    played.moves.push(engine.examine(played).cell);
    if (left) played.moves.push(engine.reply(played, left + 1).cell);
  }
  return played.moves.slice(game.moves.length).map((cell) => names[cell]);
}

async function follow(game, line) {
  for (const [index, name] of line.entries()) {
    if (index % 2 === 0) await game.play(name);
    else await expect(game.cell(name)).toHaveAttribute('aria-label', new RegExp(`^${name}, O`));
  }
}

test('a right line counts down, survives a reload, and is ticked', async ({ game, page }) => {
  const line = lineOf(engine.ladder()[61]);
  await game.open('#puzzle=62');
  await expect(game.status).toHaveText(/^X wins in 4 Make five in a row to win.$/);
  await game.expectAccessible();
  await follow(game, line.slice(0, 4));
  await expect(game.status).toContainText('X wins in 2 That is right!');
  const marks = await game.marks();
  await game.reload();
  await game.expectMarks(marks);
  await follow(game, line.slice(4));
  await game.reload();
  await expect(game.status).toContainText(
    'Solved on the first try Rung 62. You have solved 1 of 18',
  );
  await game.expectAccessible();
  await game.button('Another').click();
  await game.button('Ladder').click();
  await expect(game.button('Rung 62. Solved without help')).toBeVisible();
  await game.expectAccessible();
  await page.locator('summary', { hasText: 'Finish a line 0 of 6 solved' }).click();
  await game.button('Rung 1.').click();
  await expect(game.status).toContainText('X wins in 1');
  expect(page.url()).toMatch(/#puzzle=1$/);
});

test('another right line is accepted too', async ({ game }) => {
  await game.open(TWO_KEYS);
  for (const key of ['b0', 'c0']) {
    await expect(game.status).toContainText('X wins in 2');
    await game.play(key);
    await expect(game.status).toContainText('X wins in 1 That is right!');
    await game.button('Undo').click();
  }
});

test('a wrong move is answered on the board, and taken back', async ({ game }) => {
  await game.open(TWO_KEYS);
  await expect(game.status).toContainText('X wins in 2');
  await game.burst('[aria-label^="a2,"]', '[aria-label^="c0,"]');
  await expect(game.advice).toHaveText(
    'If you take the top right corner, O takes the bottom left corner, and you cannot win in time. Try another move.',
  );
  const [mark, cell] = await Promise.all(
    [game.cell('c0').locator('svg'), game.cell('c0')].map((part) => part.boundingBox()),
  );
  expect(mark.width).toBeLessThan(cell.width / 2);
  await game.expectMarks('XO..X...O');
  await game.expectAccessible();

  await game.open('#puzzle=shared&board=4x4&run=3&moves=b1,d3,b2,a3');
  await expect(game.status).toContainText('X wins in 1');
  await game.play('c1');
  await expect(game.advice).toContainText('Taking c1 does not win yet');
});

test('Hint says something new and then gives the cell; the solution steps both ways', async ({
  game,
  page,
}) => {
  const [key, reply] = lineOf(engine.ladder()[16]);
  await game.open('#puzzle=17');
  await game.button('Hint').dblclick();
  await expect(page.locator('#about-puzzle')).toContainText('A fork is one move');
  await expect(game.advice).toContainText('Find a move that leaves you two ways to win.');
  await expect(page.locator('.picked')).toHaveCount(0);
  await game.pause();
  await game.button('Hint').click();
  await expect(game.advice).toHaveText(`Take ${key}.`);
  await game.button('Solution').click();
  await expect(game.status).toContainText('Move 1 of 3');
  await expect(page.locator('#about-puzzle')).toContainText(`The key move is ${key}. It makes two`);
  await page.keyboard.press('ArrowRight');
  await expect(game.cell(reply)).toHaveAttribute('aria-label', `${reply}, O`);
  await game.expectAccessible();
  await game.button('Previous').click();
  await expect(game.cell(reply)).toHaveAttribute('aria-label', `${reply}, empty`);
  await game.button('Ladder').click();
  await expect(game.button('Rung 17. Solution seen')).toBeFocused();
});

test('the last unsolved rung ends the ladder', async ({ game, page }) => {
  const [first, ...rest] = ladderOf(engine);
  const puzzles = Object.fromEntries(rest.map(({ key }) => [key, { isSolved: true }]));
  await game.open();
  await page.evaluate(
    (text) => localStorage.setItem('m-tic-a-tac-x-toe:puzzles', text),
    JSON.stringify({ version: 1, puzzles, days: [] }),
  );
  await game.open('#puzzle=1');
  await expect(page.locator('#about-puzzle')).toContainText('Find the line');
  await follow(game, lineOf(first));
  await expect(game.status).toContainText('You have solved the whole ladder!');
});

test("midnight takes neither the day's puzzle nor the streak", async ({
  game,
  page,
  browserName,
}) => {
  test.skip(browserName !== 'chromium', 'only there can the clock be set');
  const [monday, tuesday] = [20815, 20816].map((day) => lineOf(engine.dailies(day)[0]));
  await page.clock.setFixedTime(new Date(2026, 11, 28, 23, 59));
  await game.open();
  await expect(page.locator('#go-puzzles')).toHaveClass('dotted');
  await game.button('Puzzles').click();
  await game.button('Quick').click();
  await game.button('Solution').click();
  await game.button('Cancel').click();
  await expect(page.locator('#streak')).toHaveText('0 days in a row');
  await follow(game, monday.slice(0, 2));
  await page.clock.setFixedTime(new Date(2026, 11, 29, 0, 1));
  await expect(page.locator('#about-puzzle')).toContainText(/December 28\s+This puzzle can still/);
  await game.reload();
  await follow(game, monday.slice(2));
  await expect(page.locator('#streak')).toHaveText('1 day in a row');
  await game.button("Play today's puzzle").click();
  await expect(game.status).toContainText('X wins in 3');
  await follow(game, tuesday);
  await expect(page.locator('#streak')).toHaveText('2 days in a row');

  await expect(page.locator('#days .daySolved')).toHaveText(['28', '29']);
  await game.expectAccessible();
  await game.button('Earlier month').click();
  await game.button('November 30: not solved').click();
  await expect(page.locator('#about-puzzle')).toContainText(/November 30\s+Its day is over/);
  await game.button('Play').click();
  await expect(page.locator('#go-puzzles')).not.toHaveClass('dotted');
  await game.button('Puzzles').click();
  await game.button('Quick').click();

  await game.button('Share').click();
  await expect(page.locator('#covering-note')).toHaveText(
    'M-Tic A-Tac X-Toe The quick puzzle of December 29. X wins in 3 ✅ Solved on the first try 🟡🟡⚪⚪⚪⚪⚪ 2 days in a row',
  );
  const { hash } = new URL(await page.inputValue('#link'));
  await page.clock.setFixedTime(new Date(2027, 5, 1));
  await page.goto('about:blank');
  await game.open(hash);
  await game.button('Try again').click();
  await expect(game.status).toContainText('X wins in 3');
  await expect(page.locator('#puzzle-title')).toHaveText('The quick puzzle of December 29');
});

test('a win that Review finds was missed becomes a puzzle, unspoilt', async ({ game, page }) => {
  await game.open('#review&moves=a0,a1,b1,c2,a2,c0,c1,b0,b2');
  await expect(page.locator('#findings')).toHaveText(/Can you find the winning move\?$/);
  await expect(page.locator('.picked')).toHaveCount(0);
  await game.button('Solve it as a puzzle').click();
  await expect(game.status).toContainText('X wins in 2');
  await game.expectMarks('XO..X...O');
  await follow(
    game,
    lineOf({ game: { rows: 3, columns: 3, run: 3, first: 1, moves: [0, 1, 4, 8] } }),
  );
  await game.button('Continue').click();
  await expect(game.status).toContainText('Move 5 of 9');
});

test('a win that was missed in another game is a puzzle, with its rules a tap away', async ({
  game,
  page,
}) => {
  for (const rung of [115, 131]) {
    const puzzle = engine.ladder()[rung - 1];
    const { variant, first, moves } = puzzle.game;
    const { names, legal } = engine.read(puzzle.game);
    const wrong = legal.find((cell) =>
      ['held', 'backfires'].includes(
        engine.reply({ ...puzzle.game, moves: [...moves, cell] }, 2).judgement,
      ),
    );
    const played = [...moves, wrong].map((cell) => names[cell]);
    await game.open(
      `#review=${played.length}&board=${variant}&first=${'xo'[first - 1]}&moves=${played}`,
    );
    await game.button('Solve it as a puzzle').click();
    await expect(game.status).toContainText('X wins in 2');
    await game.button('Rules of this game').click();
    await expect(page.locator('#rules-text')).toBeVisible();
    await page.keyboard.press('Escape');
    await game.expectAccessible();
    await follow(game, lineOf(puzzle));
    await expect(game.status).toContainText('Solved on the first try');
  }
});
