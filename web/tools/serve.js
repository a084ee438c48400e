// Serves dist/ on this machine only, and rebuilds it when a source changes. Usage: node serve.js PORT
import { spawnSync } from 'node:child_process';
import { readdirSync, watch } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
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
    spawnSync('./build.sh', { stdio: 'inherit' });
  }, 100);
}

watchSources();
