import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findNtfy, startRelay } from '../../web/tools/relay.js';
import { root } from './run.js';
import { startServer } from './server.js';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Builds and serves the site with a relay of its own, which a test can stop and start. */
export async function startSiteWithRelay() {
  const [ntfy, port] = [findNtfy(), await freePort()];
  const relayUrl = `http://127.0.0.1:${port}/`;
  const folder = mkdtempSync(join(tmpdir(), 'site-'));
  copyFileSync(join(root, 'dist/engine.wasm'), join(folder, 'engine.wasm'));
  execFileSync('node', [join(root, 'web/tools/bundle.js'), folder], {
    env: { ...process.env, RELAY_URL: relayUrl },
  });
  const site = await startServer(folder);
  rmSync(folder, { recursive: true });
  let relay;
  return {
    url: site.url,
    relayUrl,
    stopRelay: () => relay?.stop(),
    /** It forgets all that it held, and then takes so many requests at once. */
    async restartRelay(requests = 10000) {
      await relay?.stop();
      relay = await startRelay(ntfy, port, ['--visitor-request-limit-burst', `${requests}`]);
    },
    async stop() {
      site.stop();
      await relay?.stop();
    },
  };
}
