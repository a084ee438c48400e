// Vanishing and Ultimate as full members: exports, links, scores, saves, reviews and the console.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { invite } from '../../web/src/features/friend/actions.js';
import { move } from '../../web/src/features/play/actions.js';
import { showPlayed } from '../../web/src/features/study/actions.js';
import { toggleWin } from '../../web/src/features/study/verdict-view.js';
import { boardAt } from '../../web/src/model/boards.js';
import { setUp } from '../../web/src/model/changes.js';
import { plainText } from '../../web/src/ui/words.js';
import { engine } from '../support/engine.js';
import { seeded } from '../support/random.js';
import { run } from '../support/run.js';
import { sample } from '../support/samples.js';
import { createBrowser, newTab, Tab, X_WINS } from '../support/tab.js';
import { loadWasm } from '../support/wasm.js';

const DRAWN = [0, 1, 2, 4, 3, 5, 7, 6, 8];
const choose = (tab, key) => tab.act(setUp, boardAt(engine, key));

function opened(hash) {
  const tab = new Tab();
  tab.open(hash);
  tab.settle();
  return tab;
}

function playOut(tab, random) {
  while (tab.canMove) tab.play(tab.position.legal[random(tab.position.legal.length)]);
}

test('the exports hold any game, and refuse with codes of their own', async () => {
  const c = await loadWasm();
  assert.equal(c.ttt_new_variant(2, 9, 9, 3, 1), 0);
  assert.deepEqual([c.ttt_move(4, 4), c.ttt_legal(0, 0), c.ttt_legal(3, 3)], [0, 0, 1]);
  assert.deepEqual([c.ttt_move(0, 0), c.ttt_new_variant(9, 9, 9, 3, 1)], [11, 10]);
  assert.deepEqual([c.ttt_turn(), c.ttt_cell(4, 4), c.ttt_undo(), c.ttt_legal(0, 0)], [2, 1, 0, 1]);
  c.ttt_new_variant(1, 3, 3, 3, 2);
  assert.equal(c.ttt_solve(1), 2);
  c.ttt_new(3, 3, 3, 2);
  assert.equal(c.ttt_solve(1000), 3);
});

test('a link names the game, and an illegal move in it gets its own reason', () => {
  const tab = opened('#board=Ultimate&moves=e4,d3');
  assert.match(tab.hash, /board=ultimate&run=3&first=x&moves=e4,d3$/);
  for (const [hash, cause] of [
    ['board=ultimate&moves=e4,a0', /move 2, a0: that cell is in the wrong board/],
    ['board=ultimate&moves=d4,b4,f4,h4,e4,d3', /move 6, d3: that board is already won/],
    ['board=vanishing&moves=a0,b0,a1,b1,c2,c0,a0', /move 7, a0: that cell is taken/],
    ['board=vanishing&run=4', /its own number in a row/],
    ['board=ultimat', /or is renju, vanishing or ultimate/],
    ['learn=state&board=vanishing', /for the classic game/],
    ['puzzle=shared&board=exact15x15', /has no puzzles/],
  ]) {
    tab.open(`#${hash}`);
    assert.match(tab.notice, cause);
    assert.deepEqual(tab.scene.round.moves, [40, 30]);
  }
});

test('each game has a score of its own, and its rounds in Recent games', () => {
  const tab = newTab();
  tab.play(...X_WINS);
  choose(tab, 'vanishing');
  assert.deepEqual(tab.scene.score, [0, 0, 0]);
  for (let round = 0; round < 2; round++) {
    tab.play(...X_WINS);
    tab.press('continue');
  }
  tab.reload();
  assert.deepEqual([tab.position.variant, tab.scene.score], ['vanishing', [2, 0, 0]]);
  choose(tab, '3x3');
  assert.deepEqual([tab.position.variant, tab.scene.score], [undefined, [1, 0, 0]]);
  const variants = tab.state.recent.map(({ round }) => round.variant);
  assert.deepEqual(variants.sort(), ['vanishing', 'vanishing', undefined]);
});

test('a result without a line says how it came about, though cells are empty', () => {
  const random = seeded(3);
  const tab = newTab();
  choose(tab, 'ultimate');
  for (playOut(tab, random); tab.position.strikes.length > 0; playOut(tab, random))
    tab.press('continue');
  assert.ok(tab.position.marks.includes(0));
  assert.match(tab.scene.status.subline, /^No line, so boards count: X\s\d, O\s\d\.$/);
});

test('another game is offered after three classic draws in a row, and only once', () => {
  const tab = newTab();
  const offers = [DRAWN, DRAWN, X_WINS, DRAWN, DRAWN, DRAWN, DRAWN].map((moves, index) => {
    if (index) tab.press('continue');
    tab.play(...moves);
    return Boolean(tab.scene.advice);
  });
  assert.deepEqual(offers, [false, false, false, false, false, true, false]);
});

for (const variant of ['vanishing', 'ultimate']) {
  test(`${variant} is played by link to its end`, () => {
    const random = seeded(5);
    const tabs = [newTab(), newTab()];
    choose(tabs[0], variant);
    tabs[0].act(invite, tabs[0].scene.round);
    for (let turn = 0; tabs[turn % 2].canMove; turn++) {
      playOut(tabs[turn % 2], random);
      tabs[1 - (turn % 2)].open(tabs[turn % 2].send());
    }
    assert.deepEqual(tabs[0].position, tabs[1].position);
    assert.deepEqual([tabs[0].position.variant, tabs[0].position.result > 0], [variant, true]);
  });

  test(`a lost game of ${variant} is reviewed, and a hint has a reason`, () => {
    const tab = opened(`#board=${variant}&vs=hard&game=5`);
    tab.press('hint');
    tab.settle();
    assert.match(plainText(tab.scene.advice.text), /Take the green cell|force a win in 7/);
    while (!tab.position.result) {
      tab.play(tab.position.legal[0]);
      tab.settle();
    }
    tab.press('review');
    tab.settle();
    const { decisive, mistakes, results } = tab.scene.review;
    assert.ok(decisive.mover === 1 && decisive.better);
    const { step } = mistakes.find((each) => each.mover === 1 && results[each.step + 1] === 2);
    tab.act(showPlayed, step + 1);
    tab.act(toggleWin);
    tab.settle();
    const win = variant === 'vanishing' ? tab.scene.round.undone : tab.scene.board.ghosts.cells;
    assert.ok(win.length > 0);
  });
}

test('the stored formats that hold the new games open whole', () => {
  const names = { match: 'save-v3', recent: 'recent-v3', people: 'people-v2', series: 'series-v2' };
  const stored = Object.entries(names).map(([key, name]) => [key, sample(`${name}.json`)]);
  const tab = new Tab(createBrowser(Object.fromEntries(stored)));
  assert.deepEqual(
    [tab.notice, tab.position.variant, tab.scene.round.moves],
    [undefined, 'ultimate', [40, 30]],
  );
  assert.equal(tab.state.series[0].round.variant, 'ultimate');
  choose(tab, 'vanishing');
  assert.deepEqual(tab.scene.score, [1, 0, 0]);
  assert.equal(opened(sample('link-v2-ultimate.txt')).position.boards.target, 0);
});

test('the console plays both games, and says where to play', () => {
  const play = (board, input) =>
    run('build/checked/tictactoe', ['--board', board, '--first', 'x'], { input }).stdout;
  assert.match(
    play('ultimate', 'e4\na0\nundo\nd4 b4 f4 h4 e4\nd3\n'),
    /a0: that cell is in the wrong board.\nPlay in the board from d3 to f5.*x {2}x {2}x.*already won/s,
  );
  assert.match(
    play('vanishing', 'a0 b0 a1 b1 c2 c0\nhint\n'),
    /mark on a0 goes next.*Hint: \w\d, /s,
  );
});

test('after three wins running the next character is offered, once', () => {
  const tab = newTab();
  tab.act(setUp, { opponent: 'easy' });
  const offers = Array.from({ length: 6 }, () => {
    tab.newRound();
    for (const cell of X_WINS) tab.act(move, cell);
    return tab.scene.advice?.button.label;
  });
  assert.deepEqual(offers.map(Boolean), [false, false, true, false, false, false]);
  assert.equal(offers[2], 'Play Medium');
});
