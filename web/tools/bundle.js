// Builds the site into a folder that already holds engine.wasm. Usage: node bundle.js FOLDER
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import * as languages from '../src/ui/languages/index.js';
import { writeModule } from './module.js';
import { bundles, excerpt, functionIn, markup, read, script, source, styles } from './sources.js';

const site = process.argv[2];
const EXHIBIT = 'web/src/features/lesson/exhibit.js';

/** @param {string} text @param {'base64' | 'hex'} encoding */
const sha256 = (text, encoding) => createHash('sha256').update(text).digest(encoding);

/** @param {...string} texts */
const hashesOf = (...texts) => texts.map((text) => `'sha256-${sha256(text, 'base64')}'`).join(' ');

/**
 * An address from the environment, ending in a slash; or blank.
 * @param {string} name
 */
function addressIn(name) {
  const address = process.env[name] ?? '';
  if (address && !/^https?:\/\/[^\s"'<>?#;,*]+$/.test(address)) {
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

/**
 * Some of each language's words, by its code.
 * @template Words
 * @param {(language: (typeof languages)[keyof typeof languages], code: string) => Words} choose
 */
const byLanguage = (choose) =>
  Object.fromEntries(Object.entries(languages).map(([code, all]) => [code, choose(all, code)]));

/** A script would end at a "<" that began its closing tag. @param {unknown} value */
const json = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');

const GATE_WORDS = byLanguage(({ first: { tooOld, noWasm, cannotStart, notLoaded } }) => ({
  tooOld,
  noWasm,
  cannotStart,
  notLoaded,
}));
const noScript = byLanguage(
  ({ first }, code) => `<p class="blocked" lang="${code}">${first.noScript}</p>`,
);
const RELAY_URL = addressIn('RELAY_URL');
const gate = await script('src/shell/gate.js', { GATE_WORDS }, { target: 'es5' });
const [main, later] = await bundles({
  RULES: readFileSync(source('../build/wasm/rules.wasm'), 'base64'),
  BOT_HOST: await script('src/features/bot/host.js'),
  EXCERPTS: {
    variables: excerpt(EXHIBIT, /^let board.*?^let last.*?$/ms),
    ...Object.fromEntries(
      ['move', 'hasLine', 'allSame', 'check'].map((name) => [name, functionIn(EXHIBIT, name)]),
    ),
    Mark: excerpt('core/game.h', /^typedef enum .* Mark;/m),
    Game: excerpt('core/game.h', /^typedef struct.*?^} Game;/ms),
    game_move: functionIn('core/game.c', 'game_move'),
    game_check: functionIn('core/game.c', 'game_check'),
    count_equal: functionIn('core/game.c', 'count_equal'),
    game_wins_along: functionIn('core/game.c', 'game_wins_along'),
    minimax_value: functionIn('core/minimax.c', 'minimax_value'),
    minimax_alpha_beta: functionIn('core/minimax.c', 'minimax_alpha_beta'),
  },
  SOURCE_URL: addressIn('SOURCE_URL'),
  RELAY_URL,
});
// The main script has English already.
const words = `window.receiveWords?.(${json({ ...byLanguage(({ first }) => first), en: {} })})`;
const worker = await script('src/engine/worker.js');
const engine = deflateSync(readFileSync(join(site, 'engine.wasm')), { level: 9 });
const [css, laterCss] = await styles();
const [html, laterHtml] = markup();
const policy = [
  "default-src 'none'",
  `script-src ${hashesOf(gate, main, words, later)} 'wasm-unsafe-eval'`,
  `style-src ${hashesOf(css, laterCss)}`,
  ...(RELAY_URL ? [`connect-src ${new URL(RELAY_URL).origin}`] : []),
  "img-src 'self' data:",
  "worker-src 'self' blob: data:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
];
/** @type {Record<string, string>} */
const parts = {
  '%POLICY%': policy.join('; '),
  '%ICON%': `data:image/svg+xml,${read('static/icon.svg').replace(/\n\s*/g, '').replaceAll('"', "'").replaceAll('#', '%23')}`,
  '<!--PREVIEW-->': previewTags(),
  '<!--GATE-->': `<script>${gate}</script>`,
  '<!--STYLE-->': `<style>${css}</style>`,
  '<!--NOSCRIPT-->': Object.values(noScript).join(''),
  '<!--MARKUP-->': html,
  // The first mark needs only the first of these, and in another language the second too.
  // What only has to be read comes next, so that running the later script cannot delay that mark.
  '<!--REST-->': [
    `<script>${main}</script>`,
    `<script>${words}</script>`,
    `<script id="later-words" type="text/plain">${json(byLanguage(({ later }) => later))}</script>`,
    `<script id="worker" type="text/plain">${worker}</script>`,
    `<script id="engine" type="text/plain">${engine.toString('base64')}</script>`,
    `<script>${later}</script>`,
    `<style>${laterCss}</style>`,
    laterHtml,
  ].join('\n'),
};
const page = read('index.html').replace(/%[A-Z]+%|<!--[A-Z]+-->/g, (slot) => parts[slot]);
const build = sha256(page + read('src/shell/sw.js'), 'hex').slice(0, 12);

writeFileSync(join(site, 'index.html'), `${page}<!-- build ${build} -->\n`);
writeFileSync(join(site, 'sw.js'), await script('src/shell/sw.js', { BUILD: build }));
for (const name of readdirSync(source('static')).filter((name) => name !== 'icon.svg'))
  copyFileSync(source(`static/${name}`), join(site, name));
await writeModule(site);
