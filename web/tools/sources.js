// Reads and bundles the page's sources.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { FIRST_FEATURES } from '../src/shell/features.js';
import { LATER_FEATURES } from '../src/shell/later-features.js';

// The oldest that gate.js lets in.
const BROWSERS = ['chrome108', 'firefox121', 'safari16.4'];

/** @param {string} path  From web/. */
export const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** @param {string} path */
export const read = (path) => readFileSync(source(path), 'utf8').replaceAll('\r\n', '\n');

/**
 * @param {import('esbuild').BuildOptions} options
 */
async function minified(options) {
  const { outputFiles } = await build({
    target: BROWSERS,
    bundle: true,
    minify: true,
    charset: 'utf8',
    ...options,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @param {Record<string, unknown>} constants  See src/globals.d.ts. */
const definitionsOf = (constants) =>
  Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );

/**
 * A classic script, since a page on disk may not load modules.
 * @param {string} path
 * @param {Record<string, unknown>} constants
 * @param {import('esbuild').BuildOptions} options
 */
export function script(path, constants = {}, options = {}) {
  const define = definitionsOf(constants);
  return minified({ entryPoints: [source(path)], define, format: 'iife', ...options });
}

/**
 * The page's two bundles. A module that both import is in each, which is harmless unless it keeps
 * state. Only words.js does, so the second takes that from the first's exports.
 * @param {Record<string, unknown>} constants
 */
export function bundles(constants) {
  /** @type {import('esbuild').Plugin} */
  const sharedWords = {
    name: 'shared words',
    setup({ onResolve, onLoad }) {
      const namespace = 'first-script';
      onResolve({ filter: /\/words\.js$/ }, () => ({ path: 'words', namespace }));
      onLoad({ filter: /./, namespace }, () => ({ contents: 'module.exports = firstScript' }));
    },
  };
  return Promise.all([
    script('src/shell/main.js', constants, { globalName: 'firstScript' }),
    script('src/shell/later.js', constants, {
      globalName: 'laterScript',
      plugins: [sharedWords],
      banner: { js: `/* prism-code-editor\n${read('node_modules/prism-code-editor/LICENSE')}*/` },
    }),
  ]);
}

/** Those of the features that have a file of this name. @param {object} features @param {string} name */
const filesOf = (features, name) =>
  Object.keys(features)
    .map((folder) => `src/features/${folder}/${name}`)
    .filter((path) => existsSync(source(path)));

/** @param {string[]} paths */
function style(paths) {
  const contents = paths.map((path) => `@import "./${path}";`).join('');
  return minified({ stdin: { contents, resolveDir: source(''), loader: 'css' } });
}

/** The style sheet that the first mark needs, and the later one. */
export const styles = () =>
  Promise.all([
    style(['src/shell/index.css', ...filesOf(FIRST_FEATURES, 'style.css')]),
    style(filesOf(LATER_FEATURES, 'style.css')),
  ]);

/** @param {...string} paths */
const html = (...paths) =>
  paths
    .map(read)
    .join('')
    .replace(/<!--.*?-->/gs, '')
    .replace(/\n\s+/g, '\n');

/** The markup that the first mark needs, and the later markup. */
export function markup() {
  const first = html(
    ...filesOf(FIRST_FEATURES, 'markup.html'),
    ...filesOf(LATER_FEATURES, 'entrance.html'),
  );
  return [
    `${html('src/ui/art.svg', 'src/shell/app.html')}<div id="first-markup">${first}</div>`,
    `<div id="later-markup">${html(...filesOf(LATER_FEATURES, 'markup.html'))}</div>`,
  ];
}

/** What the lesson quotes of a file. @param {string} file @param {RegExp} pattern */
export function excerpt(file, pattern) {
  const found = read(`../${file}`).match(pattern);
  if (!found) throw new Error(`The lesson quotes ${pattern}, which is not in ${file}.`);
  return { file, text: found[0] };
}

/** A function, in C or in JavaScript. @param {string} file @param {string} name */
export const functionIn = (file, name) =>
  excerpt(file, new RegExp(`^\\w[\\w ]* ${name}\\(.*?^}`, 'ms'));
