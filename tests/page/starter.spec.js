import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../support/run.js';
import { expect, GamePage, test, X_WINS } from './fixtures.js';

test("the starter, built by its README's command, plays a game from disk", async ({ page }) => {
  execFileSync('make', ['starter'], { cwd: root, stdio: 'pipe' });
  const game = new GamePage(page);
  await page.goto(pathToFileURL(join(root, 'build/starter/index.html')).href);
  await expect(page.getByRole('heading')).toHaveText("It is X's turn.");
  await game.play(`a0 ${X_WINS} c2`);
  await expect(page.getByRole('heading')).toHaveText('X has won!');
  await expect(game.cell('c2')).toHaveAccessibleName('c2, empty');
  await game.expectAccessible();
  await game.button('New game').click();
  await expect(game.cell('a0')).toBeEmpty();
});
