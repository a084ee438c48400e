// Playwright cannot drive Debian's WebKitGTK, so this speaks plain WebDriver to it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { root } from '../support/run.js';
import { startServer } from '../support/server.js';

async function eventually(check) {
  for (let tries = 0; ; tries++) {
    try {
      return await check();
    } catch (error) {
      if (tries === 200) throw error;
      await sleep(100);
    }
  }
}

async function startBrowser(context) {
  const spare = await startServer(); // only to be given a free port
  spare.stop();
  const { port } = new URL(spare.url);
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
  });
  let session = '';
  const send = async (path, body, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  context.after(() => send('', undefined, 'DELETE').finally(() => driver.kill()));
  await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
  session = `/${(await send('', { capabilities: {} })).sessionId}`;
  return send;
}

// A press that follows at once on the same spot is taken for the second half of a double click.
const pause = () => new Promise((resolve) => setTimeout(resolve, 450));

for (const place of ['from disk', 'hosted']) {
  test(`WebKit, ${place}: a match, a computer reply and a reload`, async (context) => {
    const site = await startServer();
    context.after(site.stop);
    const send = await startBrowser(context);
    const find = async (value) =>
      Object.values(await send('/element', { using: 'css selector', value }))[0];
    const click = (selector) =>
      eventually(async () => send(`/element/${await find(selector)}/click`, {}));
    const expectText = (selector, pattern) =>
      eventually(async () =>
        assert.match(
          await send(`/element/${await find(selector)}/property/textContent`, undefined, 'GET'),
          pattern,
        ),
      );

    await send('/url', {
      url: place === 'hosted' ? site.url : pathToFileURL(join(root, 'dist/index.html')).href,
    });
    await click('#open-menu');
    await click('#language [value=en]');
    await click('#first [value=x]');
    await click('#menu [data-closes]');
    for (const cell of ['a0', 'b0', 'a1', 'b1', 'a2']) await click(`[aria-label^="${cell},"]`);
    await expectText('[role=status]', /X Won! Victory #1/);
    await click('#continue');
    await click('#computer');
    await click('#level');
    await pause();
    await click('#levels [value=expert]');
    await pause();
    await click('[aria-label^="a0,"]');
    await expectText('[role=status]', /O played b1/);
    await expectText('#notice', /^$/);
    await send('/refresh', {});
    await expectText('[role=status]', /O played b1/);
    await click('#friend');
    await expectText('#score1', /^1$/);
    await click('#go-puzzles');
    await expectText('[role=status]', /X wins in 1/);
    await click('#go-learn');
    await click('#go-thinking');
    await expectText('#visited', /549,946/);
  });
}
