// No round vanishes, and none is miscounted: known cases, then thousands of random actions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inviteFriend } from '../../web/src/features/by-link/index.js';
import { reviewInPlay } from '../../web/src/features/parts.js';
import { setFirstRule, setShowValues, setUp } from '../../web/src/features/play/actions.js';
import { changeNames, restart } from '../../web/src/features/players/actions.js';
import { clear, resume, review } from '../../web/src/features/recent/actions.js';
import { write } from '../support/links.js';
import { seeded } from '../support/random.js';
import { createBrowser, Tab } from '../support/tab.js';
import { loadWasm } from '../support/wasm.js';

const X_WINS = [0, 3, 1, 4, 2];

function newTab(browser = createBrowser()) {
  const tab = new Tab(browser);
  tab.act(setFirstRule, 'x');
  return tab;
}

test('Undo brings back a replaced round, through other settings and a reload', () => {
  const tab = newTab();
  tab.play(4, 0, 8);
  const { round } = tab.scene;
  tab.act(setUp, { opponent: 'easy', side: 2 });
  tab.answer();
  tab.act(setUp, { rows: 5, columns: 5, run: 4 });
  tab.reload();
  tab.press('undo');
  assert.deepEqual([tab.scene.round, tab.state.recent], [round, []]);
});

test('a win cannot be moved to another opponent', () => {
  const tab = newTab();
  tab.play(...X_WINS);
  tab.press('undo');
  tab.act(setUp, { opponent: 'expert' });
  tab.press('redo');
  assert.deepEqual([tab.scene.round.moves, tab.scene.score], [[], [0, 0, 0]]);
  tab.press('undo');
  tab.press('redo');
  assert.deepEqual([tab.scene.round.opponent, tab.scene.score], ['friend', [1, 0, 0]]);
});

test("other people's round is resumed unscored", () => {
  const tab = newTab();
  tab.act(changeNames, ['Ann', 'Bob']);
  tab.play(0, 3, 1, 4);
  tab.press('new-game');
  tab.act(changeNames, ['Cat', 'Dan']);
  tab.act(resume, tab.state.recent[0]);
  tab.play(2);
  assert.deepEqual(tab.scene.round.names, ['Ann', 'Bob']);
  tab.press('go-home');
  assert.deepEqual([tab.scene.score, tab.state.recent.length], [[0, 0, 0], 1]);
});

test('friends who trade marks take their wins along', () => {
  const tab = newTab();
  tab.act(changeNames, ['Ann', 'Bob']);
  tab.play(...X_WINS);
  tab.act(changeNames, ['Bob', 'Ann']);
  const { score, round } = tab.scene;
  const { recent } = tab.state;
  assert.deepEqual([score, round.moves, recent[0].round.names], [[0, 1, 0], [], ['Ann', 'Bob']]);
});

test('the last 100 are kept, newest first', () => {
  const tab = newTab();
  for (let game = 0; game < 103; game++) {
    tab.play(game % 9);
    tab.press('new-game');
  }
  const cells = tab.browser.read('recent').games.map(({ round }) => round.moves[0]);
  assert.deepEqual(
    cells,
    Array.from({ length: 100 }, (_, index) => (102 - index) % 9),
  );
});

test('an older link leads to the newest, across a rematch', () => {
  const [ann, bob] = [newTab(), newTab()];
  ann.act(inviteFriend);
  const links = X_WINS.map((cell, move) => {
    const [mover, other] = move % 2 ? [bob, ann] : [ann, bob];
    mover.play(cell, 8);
    other.open(mover.send());
    return other.hash;
  });
  bob.press('continue');
  bob.play(4);
  bob.open(links[2]);
  assert.deepEqual([bob.scene.next.id, bob.canMove], ['newest', false]);
  bob.press('newest');
  const { round, score, next } = bob.scene;
  assert.deepEqual([round.first, round.moves, score, next.id], [2, [4], [1, 0, 0], 'send']);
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
  const outside = tabs.flatMap(({ state }) => state.outside ?? []).filter((game) => !game.isCopy);
  const held = [...outside, ...browser.read('recent').games].flatMap(({ round }) => round ?? []);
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
  const { state, scene, position } = tab;
  const press = (id) => () => tab.press(id);
  const empty = position.marks.flatMap((mark, cell) => (mark ? [] : cell));
  const chosen = pick(state.recent.slice(0, 5));
  const boards = [
    { rows: 3, columns: 3, run: 3 },
    { rows: 3, columns: 4, run: 3 },
  ];
  const lastMove = mailbox.findLast((link) => link.includes('score='));
  const isWaiting = tab.screen !== 'by-link' || !(tab.canMove || scene.next);
  // Each is [name, weight, action].
  return [
    ['move', 40, () => tab.play(pick(empty) ?? 0)],
    ['answer', 20, () => tab.answer()],
    ['undo', 4, press('undo')],
    ['redo', 3, press('redo')],
    ['continue', 6, press('continue')],
    ['new game', 1, press('new-game')],
    ['board', 1, () => tab.act(setUp, pick(boards))],
    [
      'opponent',
      2,
      () => tab.act(setUp, { opponent: pick(['friend', 'friend', 'easy', 'expert']) }),
    ],
    ['side', 1, () => tab.act(setUp, { side: pick([1, 2]) })],
    ['first', 1, () => tab.act(setFirstRule, pick(['random', 'alternate', 'x', 'o']))],
    [
      'rename',
      1,
      () => tab.act(changeNames, [pick(['', 'Ann', undefined]), pick(['', 'Bob', undefined])]),
    ],
    ['values', 1, () => tab.act(setShowValues, !state.match.showValues)],
    ['restart', 1, () => tab.act(restart, state.match.round.opponent)],
    ['review', 1, () => (chosen && random(2) ? tab.act(review, chosen) : tab.act(reviewInPlay))],
    ['try again', 1, () => scene.tryAgain && tab.act(() => ({ go: scene.tryAgain() }))],
    ['end review', 4, press(state.outside ? 'end-review' : 'go-home')],
    ['resume', 2, () => chosen && tab.act(resume, chosen)],
    ['clear', random(8) ? 0 : 1, () => tab.act(clear)],
    ['invite', favoursLinks && !lastMove ? 50 : Number(!random(3)), () => tab.act(inviteFriend)],
    ['send', favoursLinks ? 200 : 14, () => scene.next?.id === 'send' && mailbox.push(tab.send())],
    ['share', random(3) ? 0 : 1, () => mailbox.push(write({ kind: 'trial', round: scene.round }))],
    ['open the reply', favoursLinks && isWaiting ? 300 : 0, () => tab.open(lastMove ?? '')],
    ['move', favoursLinks ? 200 : 0, () => tab.play(pick(empty) ?? 0)],
    ['continue', favoursLinks ? 100 : 0, press('continue')],
    ['open', 5, () => tab.open(pick(mailbox.slice(-2)))],
    ['open an old link', 1, () => tab.open(pick(mailbox))],
    ['open a cut link', 1, () => tab.open(pick(mailbox).slice(0, -1 - random(9)))],
    ['newest', favoursLinks ? 100 : 3, press('newest')],
    ['home', 4, press('go-home')],
    ['back', 1, () => tab.go(-1)],
    ['forward', 1, () => tab.go(1)],
    ['place', 2, () => tab.enter(pick(['play', 'play', 'lesson']))],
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
    const { state } = tab;
    const [held, own] = [roundsIn(browser, tabs), storedRound(browser)];
    const actions = actionsFor(tab, random, mailbox, seed % 3 === 0);
    const [name, act] = actions[random(actions.length)];
    const where = `seed ${seed}, step ${step}, ${name}`;
    act();

    // Only these may take moves away: another move after Undo, and Undo before sending.
    const isEdit =
      name === 'move' || name === 'answer' || (name === 'undo' && state.outside?.kind === 'link');
    const edited = isEdit && describe(state.outside?.round ?? own);
    const kept = roundsIn(browser, tabs);
    assert.ok(browser.read('recent').games.length < 100, 'the list is too long for this check');
    for (const round of name === 'clear' ? [] : held)
      assert.ok(
        round === edited || kept.some((each) => each.startsWith(round)),
        `${where}: ${round} is lost`,
      );
    // A tab can be closed at any time, so a move that was made must be in storage already.
    const made = describe(tab.scene.round);
    if (tab.state.played === tab.scene.round && tab.state !== state && wasPlayed(tab.scene.round))
      assert.ok(
        roundsIn(browser, []).some((each) => each.startsWith(made)),
        where,
      );

    ledger.observe(own, storedRound(browser));
    if (name === 'restart') ledger.scores[state.match.round.opponent] = [0, 0, 0];
    assert.deepEqual(browser.read('match').scores, ledger.scores, where);

    // By link, a score is either the start or one that some finished round led to.
    if (tab.screen !== 'by-link') continue;
    const { round, score } = tab.scene;
    const earlier = tab.state.outside.score;
    const result = resultOf(round);
    assert.deepEqual(
      score,
      earlier.map((count, index) => count + (index + 1 === result)),
      where,
    );
    assert.ok(`${earlier}` === '0,0,0' || linkScores.has(`${round.seed} ${earlier}`), where);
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
