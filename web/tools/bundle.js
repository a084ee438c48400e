// Builds the site into a folder that already holds engine.wasm. Usage: node bundle.js FOLDER
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { build as esbuild } from 'esbuild';
import { minify } from 'terser';
import { pack } from '../packing/pack.js';
import { dictionaries } from '../src/ui/words.js';

// The oldest that gate.js lets in.
const BROWSERS = ['chrome105', 'firefox121', 'safari16.4'];

const site = process.argv[2];

/** @param {string} path  From web/. */
const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** @param {string} path */
const read = (path) => readFileSync(source(path), 'utf8').replaceAll('\r\n', '\n');

/** @param {string} text @param {'base64' | 'hex'} encoding */
const sha256 = (text, encoding) => createHash('sha256').update(text).digest(encoding);

/** @param {...string} texts */
const hashesOf = (...texts) => texts.map((text) => `'sha256-${sha256(text, 'base64')}'`).join(' ');

/** @param {string} html */
const unindent = (html) => html.replace(/\n\s+/g, '\n');

const GATE_KEYS = ['tooOld', 'noWasm', 'cannotStart'];
const PAGE_KEYS = Object.keys(dictionaries.en).filter((key) => !GATE_KEYS.includes(key));

/** @param {object} words @param {string[]} keys */
const pick = (words, keys) => Object.fromEntries(keys.map((key) => [key, Reflect.get(words, key)]));

/** @param {string} code  A translation ships as a list, in the order of the English keys. */
function dictionaryModule(code) {
  const words = pick(dictionaries[code], PAGE_KEYS);
  if (code === 'en') return `export default ${JSON.stringify(words)}`;
  return `import en from './en.js';
    const texts = ${JSON.stringify(Object.values(words))};
    export default Object.fromEntries(Object.keys(en).map((key, index) => [key, texts[index]]));`;
}

/** @type {import('esbuild').Plugin} */
const trimDictionaries = {
  name: 'trim-dictionaries',
  setup: (build) =>
    build.onLoad({ filter: /languages.\w+\.js$/ }, ({ path }) => {
      const code = basename(path, '.js');
      return code in dictionaries ? { contents: dictionaryModule(code) } : undefined;
    }),
};

/**
 * @param {string} path
 * @param {Record<string, unknown>} constants  See src/globals.d.ts.
 * @param {string[]} target
 */
async function bundle(path, constants = {}, target = BROWSERS) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  // A classic script, since a page on disk may not load modules.
  const { outputFiles } = await esbuild({
    entryPoints: [source(path)],
    define,
    target,
    bundle: true,
    format: 'iife',
    minify: true,
    charset: 'utf8',
    write: false,
    plugins: [trimDictionaries],
  });
  return outputFiles[0].text.trim();
}

/** @param {string} file @param {string} name */
function cFunction(file, name) {
  const found = read(`../${file}`).match(new RegExp(`^\\w+ ${name}\\(.*?^}`, 'ms'));
  if (!found) throw new Error(`The lesson quotes ${name}, but ${file} has no such function.`);
  return { file, text: found[0] };
}

/**
 * An address from the environment, ending in a slash; or blank.
 * @param {string} name
 */
function addressIn(name) {
  const address = process.env[name] ?? '';
  if (address && !/^https?:\/\/[^\s"<>?#]+$/.test(address)) {
    console.error(`${name} must be like https://example.org/game/, and is: ${address}`);
    process.exit(1);
  }
  return address === '' ? '' : address.replace(/\/*$/, '/');
}

/** The tags for a link's preview in a chat. They need the site's full address. */
function previewTags() {
  const home = addressIn('SITE_URL');
  if (!home) return '';
  copyFileSync(source('screenshot.jpg'), join(site, 'preview.jpg'));
  const tags = {
    type: 'website',
    url: home,
    title: 'M-Tic A-Tac X-Toe',
    description: 'Tic-tac-toe and five in a row. Open the link to play.',
    image: `${home}preview.jpg`,
    'image:alt': 'Three crosses in a row, struck through in gold',
  };
  const lines = Object.entries(tags).map(
    ([name, content]) => `<meta property="og:${name}" content="${content}">`,
  );
  return `${lines.join('')}<meta name="twitter:card" content="summary_large_image">`;
}

const style = await bundle('src/shell/index.css');
const bundled = await bundle('src/shell/main.js', {
  WORKER_SOURCE: await bundle('src/engine/worker.js'),
  C_SOURCE: {
    game_move: cFunction('core/game.c', 'game_move'),
    game_check: cFunction('core/game.c', 'game_check'),
    minimax_value: cFunction('core/minimax.c', 'minimax_value'),
  },
  SOURCE_URL: addressIn('SOURCE_URL'),
});
// What Terser makes of it packs a kilobyte smaller.
const { code: script = '' } = await minify(bundled);
const markup =
  read('src/ui/art.svg').replace(/<!--.*?-->|\n\s*/g, '') + unindent(read('src/shell/app.html'));
const engine = readFileSync(join(site, 'engine.wasm'));
const plain = Buffer.concat([engine, Buffer.from([script, markup, style].join('\0'))]);
const packer = readFileSync(source('../build/wasm/packer.wasm'));
const packed = (await pack(packer, plain)).toString('base64');
const unpacker = await bundle('packing/unpack.js', {
  PACKER: deflateSync(packer, { level: 9 }).toString('base64'),
  PLAIN_LENGTH: plain.length,
  ENGINE_LENGTH: engine.length,
});
const theme = await bundle('src/ui/theme.css');
const gateWords = Object.entries(dictionaries).map(([code, words]) => [
  code,
  pick(words, GATE_KEYS),
]);
const gate = await bundle('src/shell/gate.js', { GATE_WORDS: Object.fromEntries(gateWords) }, [
  'es5',
]);
const policy = [
  "default-src 'none'",
  `script-src ${hashesOf(script, unpacker, gate)} 'wasm-unsafe-eval'`,
  `style-src ${hashesOf(style, theme)}`,
  "img-src 'self' data:",
  "worker-src 'self' blob:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
];
/** @type {Record<string, string>} */
const parts = {
  '%POLICY%': policy.join('; '),
  '%ICON%': `data:image/svg+xml,${read('static/icon.svg').replace(/\n\s*/g, '').replaceAll('"', "'").replaceAll('#', '%23')}`,
  '<!--PREVIEW-->': previewTags(),
  '<!--STYLE-->': `<style>${theme}</style>`,
  // Gzip does best with nothing after the packed game.
  '<!--SCRIPT-->': `<script>${gate}</script><script>${unpacker}</script><script id="packed" type="text/plain">${packed}</script>`,
};
const page = unindent(read('index.html')).replace(/%[A-Z]+%|<!--[A-Z]+-->/g, (slot) => parts[slot]);
const build = sha256(page + read('src/shell/sw.js'), 'hex').slice(0, 12);

writeFileSync(join(site, 'index.html'), `${page}<!-- build ${build} -->\n`);
writeFileSync(join(site, 'sw.js'), await bundle('src/shell/sw.js', { BUILD: build }));
for (const name of readdirSync(source('static')).filter((name) => name !== 'icon.svg'))
  copyFileSync(source(`static/${name}`), join(site, name));
