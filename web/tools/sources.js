// Reads and bundles the page's sources.
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { FEATURES } from '../src/shell/features.js';

// The oldest that gate.js lets in.
const BROWSERS = ['chrome105', 'firefox125', 'safari16.4'];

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
 * @param {string[]} target
 */
export function script(path, constants = {}, target = BROWSERS) {
  const define = definitionsOf(constants);
  return minified({ entryPoints: [source(path)], define, target, format: 'iife' });
}

/** @param {string} name  Of a file that a feature's folder may have. */
export const featureFiles = (name) =>
  Object.keys(FEATURES)
    .map((folder) => `src/features/${folder}/${name}`)
    .filter((path) => existsSync(source(path)));

/**
 * The main script, and one with each feature's later.js. They are one bundle, cut in two where
 * main.js ends, so that the second finds the first one's modules in the page's global scope.
 * @param {Record<string, unknown>} constants
 */
export async function mainScripts(constants) {
  const paths = ['src/shell/main.js', ...featureFiles('later.js')];
  const contents = paths.map((path) => `import "./${path}";`).join('');
  const bundle = await minified({
    stdin: { contents, resolveDir: source('') },
    define: definitionsOf(constants),
    format: 'esm',
    legalComments: 'inline',
  });
  const halves = bundle.split(/\/\*! The first script ends here.*?\*\//);
  if (halves.length !== 2) throw new Error('main.js must say where the first script ends.');
  return halves.map((half) => `'use strict';${half}`);
}

/** @param {string[]} paths */
function style(paths) {
  const contents = paths.map((path) => `@import "./${path}";`).join('');
  return minified({ stdin: { contents, resolveDir: source(''), loader: 'css' } });
}

/** The first style sheet, and one for the features that have a later.js. */
export async function styles() {
  const all = featureFiles('style.css');
  const laterFolders = featureFiles('later.js').map(dirname);
  const later = all.filter((path) => laterFolders.includes(dirname(path)));
  const first = all.filter((path) => !later.includes(path));
  return [await style(['src/shell/index.css', ...first]), await style(later)];
}

/** The shell's markup, with each <slot> replaced by the features' templates of that name. */
export function markup() {
  const features = featureFiles('markup.html').map(read).join('');
  const templates = [...features.matchAll(/<template data-slot="(.*?)">(.*?)<\/template>/gs)];
  /** @param {string} html @returns {string} */
  const filled = (html) =>
    html.replace(/<slot name="(.*?)"><\/slot>/g, (_, name) =>
      filled(
        templates.flatMap(([, slot, content]) => (slot === name ? content.trim() : [])).join('\n'),
      ),
    );
  return (read('src/ui/art.svg') + filled(read('src/shell/app.html'))).replace(/<!--.*?-->/gs, '');
}

/** @param {string} file @param {string} name */
export function cFunction(file, name) {
  const found = read(`../${file}`).match(new RegExp(`^\\w[\\w ]* ${name}\\(.*?^}`, 'ms'));
  if (!found) throw new Error(`The lesson quotes ${name}, but ${file} has no such function.`);
  return { file, text: found[0] };
}
