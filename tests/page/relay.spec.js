// Friends in separate browsers, with the real ntfy between them.
import { startSiteWithRelay } from '../support/relay.js';
import { test as base, expect, GamePage } from './fixtures.js';

const SLOWLY = { timeout: 45000 };

const test = base.extend({
  relayed: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
    async ({}, use) => {
      const site = await startSiteWithRelay();
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  site: async ({ relayed }, use) => {
    await relayed.restartRelay();
    await use(relayed);
  },
  /** Opens a link in a browser of its own. */
  newcomer: async ({ browser, site }, use) => {
    const contexts = [];
    await use(async (hash) => {
      contexts.push(await browser.newContext());
      const game = new GamePage(await contexts.at(-1).newPage(), site.url);
      await game.open(hash);
      return game;
    });
    for (const context of contexts) await context.close();
  },
});

/** Returns the link's hash. */
async function invite(ann, card) {
  await ann.open();
  await ann.page.getByRole('radio', { name: 'Friend' }).check();
  if (card) await ann.button(card).click();
  await ann.field('Your name').fill('Annabel');
  await ann.button('Invite a friend').click();
  const link = await ann.field('Link').inputValue();
  await ann.field('Link').dispatchEvent('copy');
  await ann.page.keyboard.press('Escape');
  await ann.pause();
  return link.slice(link.indexOf('#'));
}

const inStep = (one, other, options) =>
  expect.poll(async () => (await one.marks()) === (await other.marks()), options).toBe(true);

/** They take turns, and each move reaches the other. */
async function exchange(one, other, cells) {
  for (const [index, cell] of cells.split(' ').entries()) {
    const [mover, reader] = index % 2 ? [other, one] : [one, other];
    await mover.play(cell);
    await expect(reader.cell(cell)).toHaveAttribute('aria-label', /, [XO]/);
  }
}

async function resign(game) {
  await game.button('Resign').click();
  await game.pause();
  await game.page.locator('#confirmed').click();
}

test('a series goes through every game from one link, and the relay learns nothing', async ({
  game: ann,
  newcomer,
}) => {
  const bob = await newcomer(await invite(ann));
  await expect(bob.status).toContainText('Annabel invites you to play tic-tac-toe. You are O.');
  expect(ann.page.url() + bob.page.url()).not.toContain('secret');
  await exchange(ann, bob, 'a0 b0 a1 b1');
  await expect(ann.page).toHaveTitle(/^It is Your Turn/);
  await expect(bob.status).toContainText('Sent.');
  await expect(bob.page.locator('#cards')).not.toContainText('thinks');
  await bob.expectAccessible();
  await ann.play('a2');
  await expect(bob.status).toContainText('Annabel Won!');

  for (const [card, starter, other, cells] of [
    ['Vanishing', bob, ann, 'a0 b0 a1'],
    ['Ultimate', ann, bob, 'e4 d3 a0'],
    ['Five in a row', bob, ann, 'h8 h9 i8'],
  ]) {
    await other.button(card).click();
    await other.button('Continue').click();
    await expect(starter.notice).toContainText('The last round has ended.');
    await exchange(starter, other, cells);
    await resign(bob);
    await expect(ann.status).toContainText('O resigned.');
    await bob.pause();
  }
  for (const each of [ann, bob]) await each.expectScore(4, 0, 0);

  await ann.button('Share').click();
  expect(await ann.field('Link').inputValue()).not.toContain('secret');
  const posted = ann.page.waitForRequest((request) => request.url().includes('/sse'));
  await ann.reload();
  const held = await (await fetch((await posted).url().replace('/sse?', '/json?poll=1&'))).text();
  const bodies = held
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).message);
  expect(bodies.length).toBeGreaterThan(15);
  expect(held + bodies.map(atob)).not.toMatch(/Annabel|moves|a0,b0|board=/);
});

test('a move waits for a friend who is away, under a dot, and rubbish and repeats change nothing', async ({
  game: ann,
  newcomer,
}) => {
  const bob = await newcomer(await invite(ann));
  const posted = ann.page.waitForRequest(
    (request) => request.method() === 'POST' && request.postData().length > 0,
  );
  await exchange(ann, bob, 'a0 b0');
  await bob.page.goto('about:blank');
  await ann.play('a1');
  await expect(ann.status).toContainText('Sent.');
  const first = await posted;
  for (const body of ['hello', btoa('a'.repeat(90)), first.postData(), first.postData()])
    await fetch(first.url(), { method: 'POST', body });

  await bob.page.clock.setFixedTime(Date.now() + 10 * 60000);
  await bob.open('#puzzle=1');
  await expect(bob.button('Play')).toHaveAccessibleDescription(/friend is waiting/);
  await expect(bob.page).toHaveURL(/puzzle/);
  await bob.button('Play').click();
  await bob.page.getByRole('radio', { name: 'Friend' }).check();
  await expect(bob.page.locator('#series li')).toHaveText([/Annabel – O.*Your move/]);
  await bob.expectAccessible();
  await bob.page.locator('#series .row').click();
  await bob.expectMarks('XX.O.....');
  await ann.expectMarks('XX.O.....');
});

test('nothing is lost when the relay stops, or forgets', async ({ game: ann, newcomer, site }) => {
  const bob = await newcomer(await invite(ann));
  await exchange(ann, bob, 'a0 b0');
  await site.stopRelay();
  await ann.play('a1');
  await expect(ann.status).toContainText('could not be sent');
  await expect(ann.button('Send your move')).toBeVisible();
  await site.restartRelay();
  await inStep(ann, bob, SLOWLY);

  await ann.page.goto('about:blank');
  await resign(bob);
  await expect(bob.status).toContainText('Sent.');
  await site.restartRelay();
  await ann.open('#friend');
  await expect(ann.page.locator('#series li')).toContainText(/Score.1/, SLOWLY);
});

test('at its limit the relay is left in peace, and a link can take the move', async ({
  game: ann,
  newcomer,
  site,
}) => {
  const bob = await newcomer(await invite(ann));
  await exchange(ann, bob, 'a0 b0');
  await site.restartRelay(1);
  while ((await fetch(`${site.relayUrl}spent`, { method: 'POST', body: '.' })).status !== 429);
  const asked = [];
  ann.page.on(
    'request',
    (request) => request.url().startsWith(site.relayUrl) && asked.push(request),
  );
  await ann.play('a1');
  await ann.button('Send your move').click();
  const link = await ann.field('Link').inputValue();
  await ann.page.keyboard.press('Escape');
  await bob.page.evaluate((to) => location.assign(to), link);
  await bob.expectMarks('XX.O.....');
  expect(asked.length).toBeLessThan(6);
  await site.restartRelay();
  await bob.play('b1');
  await inStep(ann, bob, SLOWLY);
});

test('two tabs of one player, and two friends who answer one invitation', async ({
  game: ann,
  context,
  newcomer,
  site,
}) => {
  const link = await invite(ann);
  await ann.play('b1');
  const [bob, cat] = [await newcomer(link), await newcomer(link)];
  await Promise.all([bob, cat].map((each) => each.expectMarks('....X....')));
  const second = new GamePage(await context.newPage(), site.url);
  await second.open(new URL(ann.page.url()).hash);
  await bob.play('a0');
  await second.expectMarks('O...X....');
  await cat.play('c2');
  await second.button('Friends').click();
  await expect(second.page.locator('#series li')).toHaveCount(2);
  await ann.play('a1');
  await bob.expectMarks('OX..X....');
  await cat.expectMarks('....X...O');
  await cat.button('Friends').click();
  await expect(cat.page.locator('#series li')).toHaveCount(1);
});

test('when both start the rematch at once, they end up in one game', async ({
  game: ann,
  newcomer,
  site,
}) => {
  const bob = await newcomer(await invite(ann));
  await exchange(ann, bob, 'a0 b0 a1 b1 a2');
  await expect(ann.button('Continue')).toBeVisible();
  await site.stopRelay();
  for (const [each, card] of [
    [ann, 'Ultimate'],
    [bob, 'Five in a row'],
  ]) {
    await each.button(card).click();
    await each.button('Continue').click();
  }
  await site.restartRelay();
  await expect(ann.page.locator('.cell')).toHaveCount(225, SLOWLY);
  await exchange(bob, ann, 'h8 h9');
});

test("a player who has not used Friend asks nothing of the relay, and nor can a learner's bot", async ({
  game,
  page,
  context,
  site,
}) => {
  const asked = [];
  context.on(
    'request',
    (request) => request.url().startsWith(site.relayUrl) && asked.push(request),
  );
  await game.open('#friend');
  await expect(page.getByText(`through ${new URL(site.relayUrl).host}`)).toBeVisible();
  expect(asked).toEqual([]);
  await game.open('#learn=bot');
  await game.field('Your bot').fill(`
    fetch('${site.relayUrl}leak', { method: 'POST', body: 'hello' }).then(
      () => console.log('reached'), () => console.log('refused'));
    function bot() { return 'a0'; }
    const request = new XMLHttpRequest();
    request.open('POST', '${site.relayUrl}leak', false);
    try { request.send('hello'); console.log('reached'); } catch { console.log('refused'); }`);
  page.removeAllListeners('console');
  await game.button('Run').click();
  await expect(page.locator('#printed')).toContainText('refused');
  expect(await (await fetch(`${site.relayUrl}leak/json?poll=1`)).text()).toBe('');
});
