// No round vanishes, and none is miscounted: known cases, then thousands of random actions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { write } from '../support/links.js';
import { seeded } from '../support/random.js';
import { createBrowser, Tab } from '../support/tab.js';
import { loadWasm } from '../support/wasm.js';

const X_WINS = [0, 3, 1, 4, 2];

function newTab(browser = createBrowser()) {
  const tab = new Tab(browser);
  tab.actions.setFirstRule('x');
  return tab;
}

test('Undo brings back a replaced round, through other settings and a reload', () => {
  const tab = newTab();
  tab.play(4, 0, 8);
  const { round } = tab.scene;
  tab.actions.setUp({ opponent: 'easy', side: 2 });
  tab.answer();
  tab.actions.setUp({ rows: 5, columns: 5, run: 4 });
  tab.reload();
  tab.actions.undo();
  assert.deepEqual([tab.scene.round, tab.scene.recent], [round, []]);
});

test('a win cannot be moved to another opponent', () => {
  const tab = newTab();
  tab.play(...X_WINS);
  tab.actions.undo();
  tab.actions.setUp({ opponent: 'expert' });
  tab.actions.redo();
  assert.deepEqual([tab.scene.round.moves, tab.scene.score], [[], [0, 0, 0]]);
  tab.actions.undo();
  tab.actions.redo();
  assert.deepEqual([tab.scene.round.opponent, tab.scene.score], ['friend', [1, 0, 0]]);
});

test("other people's round is resumed unscored", () => {
  const tab = newTab();
  tab.actions.rename(['Ann', 'Bob']);
  tab.play(0, 3, 1, 4);
  tab.actions.newGame();
  tab.actions.rename(['Cat', 'Dan']);
  tab.actions.resume(tab.scene.recent[0]);
  tab.play(2);
  assert.deepEqual(tab.scene.round.names, ['Ann', 'Bob']);
  tab.actions.goHome();
  assert.deepEqual([tab.scene.score, tab.scene.recent.length], [[0, 0, 0], 1]);
});

test('friends who trade marks take their wins along', () => {
  const tab = newTab();
  tab.actions.rename(['Ann', 'Bob']);
  tab.play(...X_WINS);
  tab.actions.rename(['Bob', 'Ann']);
  const { score, round, recent } = tab.scene;
  assert.deepEqual([score, round.moves, recent[0].round.names], [[0, 1, 0], [], ['Ann', 'Bob']]);
});

test('the last 100 are kept, newest first', () => {
  const tab = newTab();
  for (let game = 0; game < 103; game++) {
    tab.play(game % 9);
    tab.actions.newGame();
  }
  const cells = tab.browser.read('recent').games.map(({ round }) => round.moves[0]);
  assert.deepEqual(
    cells,
    Array.from({ length: 100 }, (_, index) => (102 - index) % 9),
  );
});

test('an older link leads to the newest, across a rematch', () => {
  const [ann, bob] = [newTab(), newTab()];
  ann.actions.invite();
  const links = X_WINS.map((cell, move) => {
    const [mover, other] = move % 2 ? [bob, ann] : [ann, bob];
    mover.play(cell, 8);
    other.open(mover.send());
    return other.hash;
  });
  bob.actions.nextRound();
  bob.play(4);
  bob.open(links[2]);
  assert.deepEqual([bob.scene.nextStep, bob.scene.canMove], ['newest', false]);
  bob.actions.openNewest();
  const { round, score, nextStep } = bob.scene;
  assert.deepEqual([round.first, round.moves, score, nextStep], [2, [4], [1, 0, 0], 'send']);
});

// The oracle below reads what is stored and shown, and takes its results from the public exports.
const c = await loadWasm();

function resultOf({ rows, columns, run, first, moves }) {
  c.ttt_new(rows, columns, run, first);
  for (const cell of moves) assert.equal(c.ttt_move(Math.floor(cell / columns), cell % columns), 0);
  return c.ttt_check();
}

function storedRound(browser) {
  const { round, ...players } = browser.read('match');
  return { ...round, seed: players.seed, opponent: players.opponent, side: players.side };
}

const wasPlayed = ({ moves, undone, opponent, side, first }) =>
  moves.length + undone.length > (opponent !== 'friend' && side !== first ? 1 : 0);

const describe = ({ rows, columns, first, opponent, seed, moves, undone }) =>
  `${[seed, rows, columns, first, opponent, ...moves, ...undone]},`;

/** Every round that a browser holds: in its match, on a tab's board, or in Recent games. */
function roundsIn(browser, tabs) {
  const modes = tabs.map(({ scene: { mode } }) => mode.from ?? mode).filter((mode) => !mode.isCopy);
  const held = [...modes, ...browser.read('recent').games].flatMap(({ round }) => round ?? []);
  return [storedRound(browser), ...held].filter(wasPlayed).map(describe);
}

/** What the match's scores should be, from the rounds that left its board. */
class Ledger {
  scores = Object.fromEntries(
    ['friend', 'easy', 'medium', 'hard', 'expert'].map((name) => [name, [0, 0, 0]]),
  );
  players = new Map();
  counted = new Set();

  observe(before, after) {
    const players = `${after.opponent} ${after.side}`;
    assert.equal(this.players.get(after.seed) ?? players, players, 'a round changed hands');
    this.players.set(after.seed, players);
    const result = before.seed === after.seed ? 0 : resultOf(before);
    if (!result) return;
    assert.ok(!this.counted.has(before.seed), 'a round was counted twice');
    this.counted.add(before.seed);
    const winner = before.opponent === 'friend' ? result - 1 : Number(result !== before.side);
    this.scores[before.opponent][result === 3 ? 2 : winner]++;
  }
}

function actionsFor(tab, random, mailbox, favoursLinks) {
  const pick = (list) => list[random(list.length)];
  const { actions, scene } = tab;
  const empty = scene.position.marks.flatMap((mark, cell) => (mark ? [] : cell));
  const chosen = pick(scene.recent.slice(0, 5));
  const boards = [
    { rows: 3, columns: 3, run: 3 },
    { rows: 3, columns: 4, run: 3 },
  ];
  const lastMove = mailbox.findLast((link) => link.includes('score='));
  const isWaiting = scene.mode.kind !== 'link' || !(scene.canMove || scene.nextStep);
  // Each is [name, weight, action].
  return [
    ['move', 40, () => actions.move(pick(empty) ?? 0)],
    ['answer', 20, () => tab.answer()],
    ['undo', 4, actions.undo],
    ['redo', 3, actions.redo],
    ['continue', 6, actions.nextRound],
    ['new game', 1, actions.newGame],
    ['board', 1, () => actions.setUp(pick(boards))],
    [
      'opponent',
      2,
      () => actions.setUp({ opponent: pick(['friend', 'friend', 'easy', 'expert']) }),
    ],
    ['side', 1, () => actions.setUp({ side: pick([1, 2]) })],
    ['first', 1, () => actions.setFirstRule(pick(['random', 'alternate', 'x', 'o']))],
    [
      'rename',
      1,
      () => actions.rename([pick(['', 'Ann', undefined]), pick(['', 'Bob', undefined])]),
    ],
    ['values', 1, () => actions.set({ showValues: !scene.match.showValues })],
    ['restart', 1, () => actions.restart(scene.match.round.opponent)],
    ['review', 1, () => actions.review(pick([undefined, chosen]))],
    ['try again', 1, () => scene.mode.kind === 'review' && actions.tryAgain()],
    ['end review', 4, actions.endReview],
    ['resume', 2, () => chosen && actions.resume(chosen)],
    ['clear', random(8) ? 0 : 1, actions.clearRecent],
    ['invite', favoursLinks && !lastMove ? 50 : Number(!random(3)), actions.invite],
    ['send', favoursLinks ? 200 : 14, () => scene.nextStep === 'send' && mailbox.push(tab.send())],
    ['share', random(3) ? 0 : 1, () => mailbox.push(write({ kind: 'trial', round: scene.round }))],
    ['open the reply', favoursLinks && isWaiting ? 300 : 0, () => tab.open(lastMove ?? '')],
    ['move', favoursLinks ? 200 : 0, () => actions.move(pick(empty) ?? 0)],
    ['continue', favoursLinks ? 100 : 0, actions.nextRound],
    ['open', 5, () => tab.open(pick(mailbox.slice(-2)))],
    ['open an old link', 1, () => tab.open(pick(mailbox))],
    ['open a cut link', 1, () => tab.open(pick(mailbox).slice(0, -1 - random(9)))],
    ['newest', favoursLinks ? 100 : 3, actions.openNewest],
    ['home', 4, actions.goHome],
    ['back', 1, () => tab.back()],
    ['reload', 3, () => tab.reload()],
    ['hear the other tab', 6, () => tab.app.refresh()],
  ].flatMap(([name, weight, act]) => Array(weight).fill([name, act]));
}

/** Returns how much came of it, to show that the checks had work to do. */
function playAtRandom(context, seed, steps) {
  const random = seeded(seed);
  context.mock.method(Math, 'random', () => random(2 ** 31) / 2 ** 31);
  const homes = [2, 1].map((count) => {
    const browser = createBrowser();
    return {
      browser,
      ledger: new Ledger(),
      tabs: Array.from({ length: count }, () => new Tab(browser)),
    };
  });
  const mailbox = ['#board=3x3&moves=b1,a0'];
  const linkScores = new Set();
  let home;
  let tab;
  for (let step = 0; step < steps; step++) {
    if (step % 6 === 0) {
      home = homes[random(2)];
      tab = home.tabs[random(home.tabs.length)];
    }
    const { browser, ledger, tabs } = home;
    const { scene } = tab;
    const [held, own] = [roundsIn(browser, tabs), storedRound(browser)];
    const actions = actionsFor(tab, random, mailbox, seed % 3 === 0);
    const [name, act] = actions[random(actions.length)];
    const where = `seed ${seed}, step ${step}, ${name}`;
    act();

    // Only these may take moves away: another move after Undo, and Undo before sending.
    const isEdit =
      name === 'move' || name === 'answer' || (name === 'undo' && scene.mode.kind === 'link');
    const edited = isEdit && describe(scene.mode.round ?? own);
    const kept = roundsIn(browser, tabs);
    assert.ok(browser.read('recent').games.length < 100, 'the list is too long for this check');
    for (const round of name === 'clear' ? [] : held)
      assert.ok(
        round === edited || kept.some((each) => each.startsWith(round)),
        `${where}: ${round} is lost`,
      );
    // A tab can be closed at any time, so a move that was made must be in storage already.
    const made = describe(tab.scene.round);
    if (tab.scene.isFresh && tab.scene !== scene && wasPlayed(tab.scene.round))
      assert.ok(
        roundsIn(browser, []).some((each) => each.startsWith(made)),
        where,
      );

    ledger.observe(own, storedRound(browser));
    if (name === 'restart') ledger.scores[scene.match.round.opponent] = [0, 0, 0];
    assert.deepEqual(browser.read('match').scores, ledger.scores, where);

    // By link, a score is either the start or one that some finished round led to.
    const { mode, round, score } = tab.scene;
    if (mode.kind !== 'link') continue;
    const result = resultOf(round);
    assert.deepEqual(
      score,
      mode.score.map((count, index) => count + (index + 1 === result)),
      where,
    );
    assert.ok(`${mode.score}` === '0,0,0' || linkScores.has(`${round.seed} ${mode.score}`), where);
    if (result) linkScores.add(`${round.seed} ${score}`);
  }
  context.mock.restoreAll();
  return [homes[0].ledger.counted.size, linkScores.size];
}

test('after each of 18,000 random actions, every round is kept and every score is earned', (context) => {
  const totals = [0, 0];
  for (let seed = 1; seed <= 15; seed++)
    for (const [index, count] of playAtRandom(context, seed, 1200).entries())
      totals[index] += count;
  context.diagnostic(`${totals[0]} rounds were counted in a match, and ${totals[1]} by link`);
  assert.ok(totals[0] > 20 && totals[1] > 10);
});
