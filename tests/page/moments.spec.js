import { DRAWN, expect, test, X_WINS } from './fixtures.js';

/** Counts the notes that the page starts and the confetti that it throws. */
const watch = (page) =>
  page.addInitScript(() => {
    window.seen = { notes: [], confetti: 0 };
    OscillatorNode.prototype.start = function () {
      window.seen.notes.push(Math.round(this.frequency.value));
    };
    OscillatorNode.prototype.stop = () => {};
    new MutationObserver((changes) => {
      window.seen.confetti += changes.filter(
        ({ target, addedNodes }) => target.id === 'confetti' && addedNodes.length,
      ).length;
    }).observe(document, { childList: true, subtree: true });
  });

/** What was seen since the last call. */
const seen = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)));
    const { notes, confetti } = window.seen;
    window.seen = { notes: [], confetti: 0 };
    return { notes, confetti: confetti > 0 };
  });

test('a mark, a win, a draw and a loss each have their moment, once', async ({ game, page }) => {
  await watch(page);
  await game.start();
  const tunes = [];
  async function finish(moves) {
    await game.play(moves.slice(0, -3));
    await seen(page);
    await game.play(moves.slice(-2));
    const { notes, confetti } = await seen(page);
    tunes.push(`${notes}`);
    return confetti;
  }

  expect(await finish(X_WINS)).toBe(true);
  await expect(page.locator('.faded')).toHaveCount(2);
  await game.button('Review').click();
  await game.button('Back').click();
  await game.button('Undo').click();
  await game.button('Redo').click();
  expect(await seen(page)).toEqual({ notes: [], confetti: false });
  await game.reload();
  expect(await seen(page)).toEqual({ notes: [], confetti: false });
  await game.button('Continue').click();
  expect(await finish(DRAWN)).toBe(false);
  await game.button('Continue').click();
  expect(await finish('a0 b1')).toBe(false);

  await game.resume({ opponent: 'expert', round: { moves: [0, 4, 1, 2] } });
  await game.play('c2');
  await expect(game.status).toContainText('The king won!');
  const loss = await seen(page);
  expect(loss.confetti).toBe(false);
  tunes.push(`${loss.notes.slice(1)}`);
  expect(new Set(tunes.filter(Boolean)).size).toBe(4);
});

test('sound waits for a gesture, and its switch is remembered', async ({ game, page }) => {
  await watch(page);
  await game.resume({ opponent: 'easy', side: 2 });
  await game.expectMarks('X');
  expect((await seen(page)).notes).toEqual([]);
  await game.button('Sound').click();
  await game.reload();
  await expect(game.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  await page.locator('.cell:not(.taken)').first().click();
  await game.expectMarks(/X.*X/);
  expect((await seen(page)).notes).toEqual([]);
});

test('with reduced motion a win moves nothing', async ({ game, page, browserName }) => {
  test.skip(browserName !== 'chromium', 'only Chromium can imitate it');
  await watch(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.start();
  await game.play(`${X_WINS} c2`);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect((await seen(page)).confetti).toBe(false);
});

test('a tap on a finished board points to Continue', async ({ game }) => {
  await game.start();
  await game.play(`${X_WINS} c2`);
  await expect(game.button('Continue')).toBeFocused();
  await game.expectMarks('XXXOO....');
});

test('the audio rests after a sound, and at once when muted', async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ['suspend', 'resume'])
      AudioContext.prototype[name] = async () => Object.assign(window, { lastCall: name });
  });
  const lastCall = () => page.evaluate(() => window.lastCall);
  await game.start();
  await game.play('a0');
  await expect.poll(lastCall).toBe('resume');
  await expect.poll(lastCall).toBe('suspend');
  await game.button('Sound').click();
  await game.play('a1');
  expect(await lastCall()).toBe('suspend');
});
