// Runs the ntfy server on this machine only, for `make serve`, the tests and the benchmark.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { devNull } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const PREFIX = fileURLToPath(new URL('../../build/ntfy', import.meta.url));

/** The server, installed from conda-forge if need be. Nothing, where it cannot be had. */
export function findNtfy() {
  const find = () =>
    [`${PREFIX}/bin/ntfy`, 'ntfy'].find(
      (path) => spawnSync(path, ['serve', '--help']).status === 0,
    );
  const install = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    PREFIX,
    '--channel',
    'conda-forge',
    'ntfy',
  ];
  return find() ?? (spawnSync('micromamba', install).status === 0 ? find() : undefined);
}

/**
 * Left to itself, ntfy would listen on port 80 of every address.
 * @param {string} ntfy
 * @param {number} port
 * @param {string[]} [flags]
 */
export async function startRelay(ntfy, port, flags = []) {
  const own = ['--config', devNull, '--listen-http', `127.0.0.1:${port}`, '--web-root', 'disable'];
  const server = spawn(ntfy, ['serve', ...own, ...flags], { stdio: 'ignore' });
  const ended = once(server, 'exit');
  process.on('exit', () => server.kill());
  const url = `http://127.0.0.1:${port}/`;
  while (!(await fetch(`${url}v1/health`).catch(() => undefined))) {
    if (server.exitCode !== null) throw new Error(`The relay cannot listen on port ${port}.`);
    await setTimeout(30);
  }
  return { url, stop: () => server.kill('SIGKILL') && ended };
}
