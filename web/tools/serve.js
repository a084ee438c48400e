// Serves dist/ on this machine only, with a relay on the next port, and rebuilds it when a source changes.
// Usage: node serve.js PORT
import { spawnSync } from 'node:child_process';
import { readdirSync, watch } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';
import { findNtfy, startRelay } from './relay.js';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
const ntfy = process.env.RELAY_URL ? undefined : findNtfy();
if (ntfy) process.env.RELAY_URL = (await startRelay(ntfy, Number(process.argv[2]) + 1)).url;
console.log(
  process.env.RELAY_URL
    ? `Friends play through ${process.env.RELAY_URL}`
    : 'ntfy could not be installed, so friends play by sending links.',
);
const build = (env = process.env) => spawnSync('./build.sh', { stdio: 'inherit', env });
// The page on disk must not be left with a relay that has stopped.
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => {
    if (ntfy) build({ ...process.env, RELAY_URL: '' });
    process.exit();
  });
if (ntfy) build();

const server = await context({});
const { port } = await server.serve({
  servedir: 'dist',
  host: '127.0.0.1',
  port: Number(process.argv[2]),
});
console.log(
  `Serving http://127.0.0.1:${port}/ (Ctrl+C stops it). Reload the page after a rebuild.`,
);

/** @type {NodeJS.Timeout | undefined} */
let timer;
/** @type {import('node:fs').FSWatcher[]} */
let watchers = [];

/** @param {string} folder @returns {string[]} */
const foldersFrom = (folder) => [
  folder,
  ...readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
    .flatMap((entry) => foldersFrom(`${folder}/${entry.name}`)),
];

// Node's own `recursive` will not do: on Linux it loses a file that an editor saves by replacing it.
function watchSources() {
  for (const watcher of watchers) watcher.close();
  watchers = ['core', 'web'].flatMap(foldersFrom).map((folder) => watch(folder, rebuildSoon));
}

function rebuildSoon() {
  clearTimeout(timer); // one save can fire several events
  timer = setTimeout(() => {
    watchSources(); // a folder may have come or gone
    build();
  }, 100);
}

watchSources();
