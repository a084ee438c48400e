import { linkTo } from '../support/links.js';
import { expect, GamePage, test, X_WINS } from './fixtures.js';

const paste = (page, hash) => page.evaluate((hash) => location.assign(hash), hash);
const passed = (page) => page.evaluate(() => window.passed);

/** Stand-ins. A sheet accepts, or fails with the named error; a clipboard is there or not. */
const equip = (page, { sheet, clipboard = true }) =>
  page.addInitScript(
    ([sheet, clipboard]) => {
      const canShare = ({ url }) => /^https?:/.test(url); // a browser refuses a file's address
      const share = async (data) => {
        if (!canShare(data)) throw new TypeError('Invalid URL');
        if (sheet !== 'accepts') throw new DOMException('', sheet);
        window.passed = { sheet: data };
      };
      const writeText = async (text) => {
        window.passed = { clipboard: text };
      };
      Object.defineProperty(navigator, 'share', { value: sheet && share });
      Object.defineProperty(navigator, 'canShare', { value: sheet && canShare });
      Object.defineProperty(navigator, 'clipboard', {
        value: clipboard ? { writeText } : undefined,
      });
    },
    [sheet, clipboard],
  );

/** Sends by the clipboard, and returns the link's hash. */
async function send(game) {
  await game.button('Send your move').click();
  await game.button('Copy').click();
  await expect(game.page.getByText('Link copied.')).toBeVisible();
  await game.page.keyboard.press('Escape');
  return (await passed(game.page)).clipboard.match(/#.*/)[0];
}

test('Share shows the link, and offers the ways that there are', async ({ game, page, hosted }) => {
  await equip(page, { sheet: 'accepts' });
  await game.start();
  await game.field('X Name').fill('Ann & Co');
  await game.play('b1 a0');
  await game.button('Share').click();
  const url = await game.field('Link').inputValue();
  expect(url.replace(game.url, '')).toMatch(
    /^#v2=\w+&x=Ann\+%26\+Co&game=\w+&board=3x3&run=3&first=x&moves=b1,a0$/,
  );
  await expect(page.getByText('only on this computer')).toBeVisible({ visible: !hosted });
  await game.expectAccessible();
  await game.button('Copy').click();
  expect(await passed(page)).toEqual({ clipboard: url });
  await expect(game.button('Send…')).toBeVisible({ visible: hosted });
  if (!hosted) return;
  await game.button('Send…').click();
  expect(await passed(page)).toEqual({ sheet: { url } });
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

for (const [sheet, isSent] of [
  ['accepts', true],
  ['AbortError', false],
  ['NotAllowedError', false],
]) {
  test(`a move counts as sent only if the share sheet takes it: ${sheet}`, async ({
    game,
    page,
    hosted,
  }) => {
    await equip(page, { sheet, clipboard: false });
    await game.open(linkTo({ moves: [4] }));
    await game.play('a0');
    await game.button('Send your move').click();
    const wasTaken = isSent && hosted; // from disk, only copying is offered
    await expect(page.locator('#send')).toBeVisible({ visible: !wasTaken });
    if (wasTaken)
      expect((await passed(page)).sheet).toEqual({
        text: 'I have made my move. Your turn!\n⭕⬜⬜\n⬜❌⬜\n⬜⬜⬜',
        url: expect.stringMatching(/#v3=.*&side=x&.*moves=b1,a0$/),
      });
    if (hosted && sheet !== 'NotAllowedError') return;
    await game.button('Copy').click();
    await expect(page.getByText('It is selected')).toBeVisible();
    await game.field('Link').dispatchEvent('copy');
    await expect(page.locator('#send')).toBeHidden();
  });
}

test('a whole game by link, and its rematch', async ({ game: ann, browser, page }) => {
  const bob = new GamePage(await (await browser.newContext()).newPage(), ann.url);
  for (const each of [page, bob.page]) await equip(each, {});
  await ann.resume({ names: ['Ann', 'Dad'], round: { moves: [8] } });
  const saved = await ann.saved();
  await ann.button('Share').click();
  await ann.button('Invite a friend').click();
  await ann.play('a0 c2');
  await ann.reload();
  await ann.expectMarks('X........');
  const invitation = await send(ann);
  await expect(ann.button('Undo')).toBeDisabled();
  await expect.poll(() => page.evaluate(() => document.activeElement.className)).toContain('cell');

  await bob.open(invitation);
  await expect(bob.page.getByText('Ann invites you to play tic-tac-toe. You are O.')).toBeVisible();
  await bob.expectAccessible();
  await bob.button('Add your name').click();
  await bob.field('Name').fill('Bob');
  await bob.button('Done').click();
  await bob.play('c1');
  await bob.button('Undo').click();
  for (const [mover, other, cell] of [
    [bob, ann, 'b0'],
    [ann, bob, 'a1'],
    [bob, ann, 'b1'],
  ]) {
    await mover.play(cell);
    await paste(other.page, await send(mover));
    await expect(other.status).toContainText('Your Turn');
  }
  await ann.play('a2');
  await expect(ann.button('Continue')).toBeHidden();
  await paste(bob.page, await send(ann));
  await expect(bob.status).toContainText('Ann Won!');

  await bob.button('Continue').click();
  await bob.play('b1');
  await paste(page, await send(bob));
  await ann.expectMarks('....O....');
  await ann.expectScore(1, 0, 0);
  await expect(page.getByText('A rematch at tic-tac-toe. You are X.')).toBeVisible();

  await paste(bob.page, invitation);
  await expect(bob.page.getByText('game has gone further')).toBeVisible();
  await bob.button('Open the newest').click();
  await bob.expectMarks('....O....');
  expect(await ann.saved()).toEqual(saved);
  await bob.page.context().close();
});

test('an invitation sent before the first move still seats the friend as O', async ({
  game,
  browser,
}) => {
  await game.open();
  await game.page.getByRole('radio', { name: 'Friend' }).check();
  await game.button('Invite a friend').click();
  await game.button('By link').click();
  const page = await browser.newPage();
  await page.goto(await game.field('Link').inputValue());
  await expect(
    page.getByText('A friend invites you to play tic-tac-toe. You are O.'),
  ).toBeVisible();
  await expect(page.getByRole('status')).toContainText('X is next');
  await page.close();
});

test('a link opened where it was made waits for the friend, unless told otherwise', async ({
  game,
  page,
  context,
}) => {
  await equip(page, {});
  await game.open(linkTo({ moves: [4] }));
  await game.play('a0');
  const again = new GamePage(await context.newPage(), game.url);
  await again.open(await send(game));
  await again.play('c2');
  await expect(again.status).toContainText('X is next');
  await again.button('Play as X').click();
  await again.play('c2');
  await again.expectMarks('O...X...X');
});

test('a link without a check is stepped through and played on, and leaves the match alone', async ({
  game,
  page,
}) => {
  await game.start();
  await game.play(X_WINS);
  const saved = await game.saved();
  await paste(page, '#BOARD=3X3&x=%3Cb%3EAl%3C/b%3E&MOVES=B1%2CA0,%20a1,c2.');
  await game.expectMarks('OX..X...O');
  await game.expectAccessible();
  await game.button('Previous').click();
  await game.expectMarks('OX..X....');
  await game.button('Next').click();
  await game.play('c1');
  await game.reload();
  await expect(game.status).toHaveText('X played c1. A variation. X Won!');
  await expect(page.locator('#caption-text')).toHaveText('<b>Al</b> – O');
  expect(await game.saved()).toEqual(saved);
  await game.button('Back').click();
  await game.expectMarks('XXXOO....');
  await game.expectScore(1, 0, 0);
  expect(await page.evaluate(() => location.href)).toBe(game.url);
  await page.evaluate(() => history.back());
  await game.expectMarks('OX..X..XO');
});

test('equal names in a link are told apart', async ({ game }) => {
  await game.open('#x=Ann&o=ann&moves=b1');
  await expect(game.page.locator('#caption-text')).toHaveText('Ann (X) – ann (O)');
});

test('a bad link names its cause and changes nothing', async ({ game, page }) => {
  await game.open('#board=3x3&moves=b1,a0,c2,b1');
  await expect(game.notice).toContainText('move 4, b1: that cell is taken');
  await paste(page, '#moves=c2');
  await game.expectMarks('........X');
  await expect(game.notice).toBeEmpty();
  await paste(page, linkTo({ moves: [4, 0] }).slice(0, -3));
  await expect(game.notice).toContainText('cut short');
  await paste(page, `#moves=${'a'.repeat(9000)}`);
  await expect(game.notice).toContainText('too long');
  await game.reload();
  await game.expectMarks('........X');
});

test('a series waits under Friend, behind a dot, until it is removed', async ({ game, page }) => {
  await equip(page, {});
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open(linkTo({ names: ['Ann', ''], moves: [4], score: [2, 1, 0] }));
  await page.locator('#friend').check();
  await game.play('a0');
  await game.open();
  await expect(page.locator('#afar')).toHaveAccessibleDescription(/friend is waiting/);
  await page.locator('#afar').check();
  const games = page.locator('#series li');
  await expect(games).toHaveText([/Ann – O.*Your move. Score.2–.1/]);
  await game.expectAccessible();
  await games.first().getByRole('button').first().click();
  await game.play('a0');
  await send(game);
  await expect(game.button('Play')).not.toHaveClass(/dotted/);

  await game.button('Friends').click();
  await expect(games.first()).toContainText('Waiting for a reply');
  await game.button('Remove').click();
  await page.locator('#confirmed').click();
  await expect(games).toHaveCount(0);
});

test("a tracker's query is not passed on", async ({ game }) => {
  await game.open('?fbclid=abc#moves=b1');
  await game.button('Share').click();
  expect((await game.field('Link').inputValue()).split('#')[0]).toBe(game.url);
});

test('a build without a relay asks nothing of any other origin, and invites to the game on show', async ({
  game,
  page,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await game.open('#board=15x15&moves=h7');
  await game.button('Share').click();
  await game.button('Invite a friend').click();
  await game.pause();
  await game.play('c3');
  await game.button('Send your move').click();
  await expect(game.field('Link')).toHaveValue(/^(?!.*secret).*board=15x15/);
  const { origin } = new URL(game.url);
  expect(asked.filter((url) => /^http/.test(url) && !url.startsWith(origin))).toEqual([]);
});

test('a link that is left open follows a move that is changed in another tab', async ({
  game,
  context,
  hosted,
}) => {
  test.skip(!hosted, 'Two tabs of a file may not share their storage.');
  await game.open(linkTo({ moves: [4] }));
  await game.play('a0');
  await game.button('Send your move').click();
  const other = new GamePage(await context.newPage(), game.url);
  await other.open(linkTo({ moves: [4] }));
  await other.button('Undo').click();
  await other.play('c2');
  await expect(game.field('Link')).toHaveValue(/moves=b1,c2$/);
});
