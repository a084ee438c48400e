// Fails on an include or an import that points up. Usage: node tests/lint/layers.js TREE...
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path/posix';

// From the bottom up. A file may use its own layer and those before it. It belongs to the deepest
// folder here that holds it. "." is the files that lie directly in the tree, and "*" makes each
// folder at that place a layer of its own, which may not use its neighbours.
const LAYERS = {
  core: [
    '.',
    'base',
    'search',
    'mnk/exact',
    'mnk/position',
    'mnk/network',
    'mnk/search',
    'mnk',
    'games',
    'games/classic',
    'games/*',
    'players',
    'coach',
    'puzzles',
    'records',
    'lesson',
    'wasm',
    'programs',
    'training',
  ],
  'web/src': [
    'ui',
    'engine',
    'games',
    'model',
    'board',
    'features',
    'features/*',
    'shell',
    'globals.d.ts',
  ],
};

const INCLUDE = /^\s*#\s*include\s*["<](.+?)[">]/gm;
// This also finds the types in JSDoc, which `@import … from` and `import(…)` name.
const IMPORT = /\b(?:from|import)[\s*(]*['"](\.\.?\/.+?)['"]/g;

/** @param {string[]} layers @param {string} file  From the top of its tree. */
function layerOf(layers, file) {
  if (layers.includes(file)) return { name: file, height: layers.indexOf(file) };
  let name = dirname(file);
  do {
    const height = layers.indexOf(layers.includes(name) ? name : join(dirname(name), '*'));
    if (height >= 0) return { name, height };
    name = dirname(name);
  } while (name !== '.');
}

/** The files of its own tree that a file names. @param {string} tree @param {string} file */
function filesUsedBy(tree, file) {
  const isC = /\.[ch]$/.test(file);
  const text = readFileSync(join(tree, file), 'utf8');
  return [...text.matchAll(isC ? INCLUDE : IMPORT)]
    .map(([, name]) => {
      const beside = join(tree, dirname(file), name);
      return isC && !existsSync(beside) ? join(tree, name) : beside;
    })
    .filter((path) => !isC || existsSync(path))
    .map((path) => relative(tree, path))
    .filter((path) => !path.startsWith('../'));
}

/** @param {keyof typeof LAYERS} tree @param {string} file */
function faultsOf(tree, file) {
  const own = layerOf(LAYERS[tree], file);
  if (!own) return [`${tree}/${file} is in none of the layers that tests/lint/layers.js lists`];
  return filesUsedBy(tree, file)
    .filter((used) => {
      const other = layerOf(LAYERS[tree], used);
      return other && other.name !== own.name && other.height >= own.height;
    })
    .map((used) => `${tree}/${file} may not use ${tree}/${used}, which is not below it`);
}

const faults = process.argv.slice(2).flatMap((tree) =>
  readdirSync(tree, { recursive: true })
    .filter((file) => /\.(c|h|js|ts)$/.test(file))
    .flatMap((file) => faultsOf(tree, file)),
);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
