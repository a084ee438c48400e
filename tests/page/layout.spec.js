// One table of window sizes against states: all that matters is in view, whole, and uncovered.
import { after } from '../../web/src/engine/rules.js';
import { rules } from '../support/engine.js';
import { linkTo } from '../support/links.js';
import { seeded } from '../support/random.js';
import { expect, test, X_WINS } from './fixtures.js';

const SIZES = [
  ...['320x568', '360x560', '375x553', '360x640', '390x844', '768x1024'], // upright
  ...['568x320', '640x360', '844x390'], // sideways; 640x360 is also 1280x720 at 200% zoom
  ...['960x600', '1024x600', '1024x768', '1366x625', '1280x720', '1440x900', '1920x1080'],
];

const NAMES = {
  en: ['Christopher Lee-Hope', 'Wolfeschlegelsteiner'],
  ru: ['Александра Сергеевна', 'Шушаника Щедрожилова'],
};
const BIG = { rows: 15, columns: 15, run: 5 };
const ULTIMATE = { variant: 'ultimate', rows: 9, columns: 9, run: 3 };
const WON = [0, 3, 1, 4, 2];
/** The first seeded random game that ends with no line. */
function endingWithoutLine(board) {
  const random = seeded(1);
  for (;;) {
    const game = { ...board, first: 1, moves: [] };
    let position = rules.read(game);
    for (; position.turn; position = rules.read(game)) {
      const lineless = position.legal.filter(
        (cell) => rules.read(after(game, cell)).strikes.length === 0,
      );
      const cells = lineless.length > 0 ? lineless : position.legal;
      game.moves.push(cells[random(cells.length)]);
    }
    if (position.strikes.length === 0) return game.moves;
  }
}
const BY_BOARDS = endingWithoutLine(ULTIMATE);
const SIXTY_MOVES = endingWithoutLine({ variant: 'vanishing', rows: 3, columns: 3, run: 3 });
const SCORES = {
  friend: [128, 64, 32],
  easy: [0, 0, 0],
  medium: [9, 10, 0],
  hard: [0, 0, 0],
  expert: [0, 0, 0],
};
const CYRILLIC_LINK = '#moves=b1,a0,c2,а1';

/** For each state: the saved match, then the link to open and the button to press. */
const statesFor = (names) => ({
  'the first screen': [{ begun: false }],
  'the first screen of a big board': [
    { begun: false, opponent: 'medium', round: BIG },
    CYRILLIC_LINK,
  ],
  'a hint': [{ names, round: { moves: [1, 4, 3] } }, '', '#hint'],
  'a notice': [{ opponent: 'expert' }, CYRILLIC_LINK],
  'a win': [{ round: { moves: WON } }],
  'a win with long names and a notice': [
    { names, scores: SCORES, round: { moves: WON } },
    CYRILLIC_LINK,
  ],
  'a loss': [{ opponent: 'medium', side: 2, scores: SCORES, round: { moves: WON } }],
  'a draw': [{ round: { moves: [0, 1, 2, 4, 3, 5, 7, 6, 8] } }],
  'a big board with a notice': [{ names, round: { ...BIG, moves: [112] } }, CYRILLIC_LINK],
  'a big win': [{ names, round: { ...BIG, moves: [0, 15, 1, 16, 2, 17, 3, 18, 4] } }],
  'a wide board': [{ round: { rows: 4, columns: 20, run: 8 } }],
  'a tall board': [{ opponent: 'medium', round: { rows: 7, columns: 3, run: 4 } }],
  'a link': [{}, `#x=${names[0]}&vs=easy&moves=b1,a0`],
  analysis: [{}, `#x=${names[0]}&o=${names[1]}&moves=b1`],
  'a big analysis': [{}, '#board=exact15x15&moves=h7,g7,h8,g8,g6,f5,i8,j9,h6,h5'],
  'a set-up': [{}, '#board=15x15&moves=h7', '#set-up'],
  'a fair opening': [
    {
      opponent: 'medium',
      round: { ...BIG, variant: 'exact', moves: [112, 97, 96, 80], opening: 4 },
    },
  ],
  'an invitation': [{}, linkTo({ names: [names[0], ''], moves: [4] })],
  'a move to send': [{}, linkTo({ names, moves: [4], score: [10, 20, 30] }), '[aria-label^="a0,"]'],
  'a win to send': [{}, linkTo({ names, moves: WON.slice(0, 4) }), '[aria-label^="a2,"]'],
  'a review': [{ round: { moves: WON } }, '', '#review'],
  'a big review': [
    { names, round: { ...BIG, moves: [0, 15, 1, 16, 2, 17, 3, 18, 4] } },
    '',
    '#review',
  ],
  'a forced win': [{ names, round: { moves: [0, 1, 4] } }, '', '#hint'],
  'a lost game': [{ names, round: { moves: [0, 3, 1] } }, '', '#hint'],
  'a trial': [{ round: { moves: WON } }, '#review&moves=a0,b0,a1,b1,a2', '#try-again'],
  'a puzzle with a hint': [{}, '#puzzle=40', '#hint'],
  'a solved puzzle': [{}, '#puzzle=1', '[aria-label^="c2,"]'],
  "today's puzzle": [{}, '#puzzle=today'],
  ultimate: [{ opponent: 'medium', round: { ...ULTIMATE, moves: [40, 30] } }],
  'a hint in ultimate': [{ names, round: { ...ULTIMATE, moves: [31, 13, 49, 67] } }, '', '#hint'],
  'ultimate decided by boards': [
    { opponent: 'easy', side: 2, round: { ...ULTIMATE, moves: BY_BOARDS } },
  ],
  'sixty moves of vanishing': [{ names, round: { variant: 'vanishing', moves: SIXTY_MOVES } }],
  'a move questioned': [{ opponent: 'easy', round: { moves: [0, 4] } }, '', '#why'],
  vanishing: [{ round: { variant: 'vanishing', moves: [0, 3, 1, 4, 8, 6] } }],
  'how to win ultimate': [{}, '#learn=ultimateWin'],
  'a solution': [{}, '#puzzle=70', '#solution:not([aria-disabled])'],
  'a puzzle of ultimate': [{}, '#puzzle=155', '#hint'],
  'a defence': [{}, '#puzzle=110'],
  'how to win': [{}, '#learn=stopFork'],
  'the best start': [{}, '#learn=bestStart', '[aria-label^="a0,"]'],
  'a move to question': [{ opponent: 'expert', round: { moves: [0, 4] } }],
  'a move explained': [{}, '#learn=why&vs=easy&moves=a0,b1,a1,c0'],
  'the lesson': [{ names, round: { moves: WON } }, '', '#go-learn'],
  'a bot': [{}, '#learn=bot', '#run-bot'],
  'into wasm': [{}, '#learn=wasm&moves=b1', '#next-page'],
  'the lesson on a big board': [{ round: { ...BIG, moves: [112] } }, '#learn=thinking'],
});

/** Runs in the page, and lists what is wrong. */
async function inspect() {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  for (const animation of document.getAnimations()) animation.cancel();
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        getComputedStyle(element).clipPath === 'none',
    );
  const nameOf = (element) => element.id || element.textContent;
  const faults = [];

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');
  for (const needed of [
    '#status, #cards',
    '#grid',
    '.tool',
    '#stats, #cards, #welcome, #caption, .framed #panel',
  ])
    if (all(needed).length === 0) faults.push(`${needed} is missing`);

  if (all('#app.scored').length > 0 && all('#setup, #caption').length === 0)
    faults.push('the settings are covered');

  const parts =
    all(`header button, h1, #back, #opponents, #game-strip, #game, #level, #cards > *, #caption, #puzzle-bar > *, #doors,
    #chapters, #body, #foot, #grid, #row-labels:is(.labelled *), #column-labels:is(.labelled *), .tool, #welcome, #stats, #dice`);
  parts.forEach((part, index) => {
    const box = part.getBoundingClientRect();
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      faults.push(`${nameOf(part)} is out of view`);
    for (const other of parts.slice(0, index)) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (across > 1 && down > 1) faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  });

  for (const text of all(
    '#status:not(.unseen *), .primary, .tool, .segments, .segments > *, .picker, #stats, #cards > *, .showing, .about',
  )) {
    if (text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 1)
      faults.push(`${nameOf(text)} is cut short`);
  }
  if (all('bdi').some((name) => name.textContent.includes('…'))) faults.push('a name is shortened');
  if (all('.primary').length > 1) faults.push('two blue buttons');

  if (all('.framed #body').some((body) => body.clientHeight < 90))
    faults.push('the panel is a slit');

  const cell = document.querySelector('.cell').getBoundingClientRect();
  if (Math.abs(cell.width - cell.height) > 0.5) faults.push('the cells are not square');
  const grid = document.getElementById('grid').getBoundingClientRect();
  const least = all('.learning').length > 0 ? 140 : all('.studying').length > 0 ? 180 : 200;
  if (Math.max(grid.width, grid.height) < least) faults.push('the board is tiny');

  const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const others = all('h1, h2, td, th, button:not(.cell), .picker, #subline, .showing');
  for (const result of all('.playing [data-ending] #headline'))
    if (others.some((other) => sizeOf(other) >= sizeOf(result)))
      faults.push('the result is not the largest text');
  return faults;
}

/**
 * Runs in the page, and lists the words that cannot be read. Every sentence of the scene must be whole
 * and on top once its panel is scrolled to it, and the status must need no scrolling unless a message
 * has come. No text is under 12 pixels, unless its cell is too narrow for two such characters.
 */
function unreadable() {
  const faults = [];
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const sentences =
    '#headline, #subline, #notice, #advice, #caption-text, #unsaved, #findings, #remark';
  const cardsTellTurn =
    isShown(document.getElementById('cards')) && !document.querySelector('[data-ending]');
  const body = document.getElementById('body');
  for (const sentence of document.querySelectorAll(sentences)) {
    if (!sentence.textContent || sentence.closest('[hidden], [data-tab=lines], .unseen')) continue;
    if (sentence.id === 'headline' && cardsTellTurn) continue;
    const range = new Range();
    range.selectNodeContents(sentence);
    const mayScroll = !sentence.closest('#status') || document.querySelector('.showing');
    const isSeen = (index) => {
      body.scrollTop = 0;
      const line = () => range.getClientRects()[index];
      if (mayScroll) body.scrollTop = line().bottom - body.getBoundingClientRect().bottom + 2;
      const { left, width, top, height } = line();
      return [0.25, 0.75].every((share) =>
        sentence.contains(document.elementFromPoint(left + width / 2, top + height * share)),
      );
    };
    const lines = [...range.getClientRects()].flatMap(({ width }, index) =>
      width > 4 ? index : [],
    );
    if (!isShown(sentence) || lines.length === 0 || !lines.every(isSeen))
      faults.push(`${sentence.id} cannot be seen`);
  }
  body.scrollTop = 0;
  for (const element of document.querySelectorAll('#app *, dialog[open] *')) {
    if (!isShown(element)) continue;
    const hasText = [...element.childNodes].some((node) => node.data?.trim());
    const styles = ['::before', '::after']
      .map((part) => getComputedStyle(element, part))
      .filter(({ content }) => !['none', '""'].includes(content));
    const cell = element.closest('.cell')?.getBoundingClientRect().width ?? Infinity;
    // A tenth of a pixel allows for the layout's rounding.
    const least = cell < 20 ? cell * 0.6 - 0.1 : 12;
    for (const style of hasText ? [getComputedStyle(element), ...styles] : styles) {
      const size = Number.parseFloat(style.fontSize);
      if (size > 0 && size < least) faults.push(`${element.id || element.className} is ${size}px`);
    }
  }
  return [...new Set(faults)];
}

/** Runs in the page, and lists the words that run over two lines. Only a name or code may. */
function brokenWords() {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (
      text.parentElement.closest(
        'bdi, pre, #editor, script, .unseen, .cell, :is(.scored #turn:not([data-ending]))',
      )
    )
      continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const tops = [...range.getClientRects()].filter(({ width }) => width).map(({ top }) => top);
      if (new Set(tops).size > 1) broken.push(`${word} is broken`);
    }
  }
  return broken;
}

const resize = (page, size) => {
  const [width, height] = size.split('x').map(Number);
  return page.setViewportSize({ width, height });
};

/**
 * The sizes at which to try a state. With FULL set, that is all of them. Otherwise the two browsers
 * share the work so that every pair of size, state, language and browser still meets. Firefox is
 * much the slower, so it takes an eighth.
 */
function sizesFor(state, language, browser) {
  if (process.env.FULL) return SIZES;
  if ((state + browser) % 2 !== language) return [];
  return SIZES.filter((_, size) => Number((size + (state >> 1)) % 8 === 0) === browser);
}

const STATES_A_TAB = 7; // opening one takes longer than trying a state

async function faultsIn(game, state, [match, hash, button], sizes) {
  const { page } = game;
  await resize(page, '1280x720');
  await game.resume(match, hash);
  if (button) await page.locator(button).click();
  await expect(
    page.locator(':is(#advice, [data-tab=verdict] #findings):visible').getByText('…'),
  ).toHaveCount(0);
  const faults = [];
  for (const size of sizes) {
    await resize(page, size);
    const found = await page.evaluate(
      `(${inspect})().then((all) => [...all, ...(${brokenWords})(), ...(${unreadable})()])`,
    );
    faults.push(...found.map((fault) => `${state}, ${size}: ${fault}`));
  }
  return faults;
}

for (const [languageIndex, [language, names]] of Object.entries(NAMES).entries()) {
  const speak = (page) =>
    page.addInitScript(
      (value) => Object.defineProperty(navigator, 'languages', { value }),
      [language],
    );

  for (const [browserIndex, browser] of ['chromium', 'firefox'].entries()) {
    const cases = Object.entries(statesFor(names))
      .map(([state, setUp], index) => [state, setUp, sizesFor(index, languageIndex, browserIndex)])
      .filter(([, , sizes]) => sizes.length > 0);
    while (cases.length > 0) {
      const batch = cases.splice(0, STATES_A_TAB);
      const states = batch.map(([state]) => state).join(', ');
      test(`${states}, in ${language}, fit the windows @${browser}`, async ({ game, page }) => {
        await speak(page);
        const faults = [];
        for (const each of batch) faults.push(...(await faultsIn(game, ...each)));
        expect(faults).toEqual([]);
      });
    }
  }

  test(`typing a name, in ${language}, outlasts an on-screen keyboard`, async ({ game, page }) => {
    await speak(page);
    for (const [whole, shortened] of [
      ['360x640', '360x300'],
      ['640x360', '640x150'],
      ['1024x768', '1024x360'],
    ]) {
      await resize(page, whole);
      await game.resume({ begun: false, names: ['', ''] });
      const hasForm = await page.isVisible('#name1');
      for (const [seat, name] of names.entries()) {
        if (hasForm) await page.focus(`#name${seat + 1}`);
        else await game.burst(`#card${seat + 1}`, '#someone-new');
        await resize(page, shortened);
        await page.keyboard.type(name);
        await expect(page.locator('input:focus')).toBeInViewport({ ratio: 0.9 });
        expect(
          await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
        ).toBeLessThanOrEqual(0);
        await page.keyboard.press('Enter');
        await resize(page, whole);
      }
      await expect(page.locator('#stats bdi')).toHaveText(names);
      expect(await page.evaluate(inspect)).toEqual([]);
    }
  });
}

test('nothing moves under the finger, through a hint and a win', async ({ game, page }) => {
  const places = () =>
    page
      .locator('#grid, #cards, .tool')
      .evaluateAll((parts) =>
        parts.map((part) => Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)),
      );
  await game.start();
  for (const size of ['320x568', '360x640', '568x320', '1280x720']) {
    await resize(page, size);
    const before = await places();
    await game.burst('#hint');
    await expect(game.advice).toContainText('draw');
    expect(await places()).toEqual(before);
    await game.play(X_WINS);
    expect(await places()).toEqual(before);
    await game.expectAccessible();
    await game.burst('#continue');
  }
  await expect(page.locator('body')).toHaveCSS('touch-action', 'manipulation');
});

test('a big board takes the full height', async ({ game, page }) => {
  await game.start({ Board: '15x15' });
  for (const size of ['1440x900', '1024x600', '844x390']) {
    await resize(page, size);
    const { height } = await page.locator('#grid').boundingBox();
    expect(height / page.viewportSize().height).toBeGreaterThan(0.85);
  }
});

test('no dialog breaks a Russian word on a small screen', async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['ru'] }));
  await game.resume({ opponent: 'expert', round: { ...BIG, moves: [112, 113] } });
  for (const openers of [
    '#open-menu',
    '#open-menu #open-recent',
    '#card1',
    '#card2',
    '#share',
    '#game',
    '#game-strip>[value=five]',
  ]) {
    await game.burst(...openers.split(' '));
    for (const size of ['320x568', '667x340']) {
      await resize(page, size);
      expect(await page.evaluate(brokenWords), `${openers} at ${size}`).toEqual([]);
    }
    await page.keyboard.press('Escape');
  }
});

test('a zoomed page reflows: nothing lies off its side, and no text shrinks @chromium', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['ru'] }));
  for (const hash of [
    '',
    '#puzzle=40',
    '#puzzle=hard',
    '#learn=check',
    '#learn=fours',
    '#learn=bot',
    '#moves=b1',
    '#review&moves=a0,b0,a1,b1,a2',
  ]) {
    await game.resume({ opponent: 'medium', side: 2, round: { moves: WON } }, hash);
    for (const size of ['180x320', '206x457']) {
      await resize(page, size);
      const faults = await page
        .locator('#app :is(button, label):not(.cell):visible')
        .evaluateAll((controls) =>
          controls
            .filter((control) => {
              const { left, right } = control.getBoundingClientRect();
              const isSmall = Number.parseFloat(getComputedStyle(control).fontSize) < 11;
              return (
                left < 0 ||
                right > innerWidth ||
                isSmall ||
                control.scrollWidth > control.clientWidth + 1
              );
            })
            .map((control) => control.id || control.textContent),
        );
      expect([...faults, ...(await page.evaluate(brokenWords))], `${hash} at ${size}`).toEqual([]);
    }
  }
});
