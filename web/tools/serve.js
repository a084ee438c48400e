// Serves dist/ on this machine only, and rebuilds it when a source changes. Usage: node serve.js PORT
import { spawnSync } from 'node:child_process';
import { watch } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';

const WATCHED = [
  'core',
  'core/exact',
  'core/network',
  'core/puzzles',
  'core/records',
  'core/search',
  'core/wasm',
  'web',
  'web/packing',
  'web/src',
  'web/src/actions',
  'web/src/engine',
  'web/src/keeping',
  'web/src/languages',
  'web/src/model',
  'web/src/views',
  'web/static',
  'web/style',
];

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
for (const folder of WATCHED) {
  watch(folder, () => {
    clearTimeout(timer); // one save can fire several events
    timer = setTimeout(() => spawnSync('./build.sh', { stdio: 'inherit' }), 100);
  });
}
