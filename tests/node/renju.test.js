// Renju as a full member of the page. tests/core/renju_test.c checks its rules and its engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { invite } from '../../web/src/features/friend/actions.js';
import { setFirstRule } from '../../web/src/features/play/actions.js';
import { openRecord } from '../../web/src/features/records/record.js';
import { chooseRule } from '../../web/src/features/study/rule.js';
import { setUp } from '../../web/src/model/changes.js';
import { plainText } from '../../web/src/ui/words.js';
import { engine } from '../support/engine.js';
import { newTab, Tab } from '../support/tab.js';

const RENJU = { variant: 'renju', rows: 15, columns: 15, run: 5 };
const X_WINS = [0, 30, 1, 32, 2, 34, 3, 36, 4];

test('X always starts, so the players take turns at being X, and keep their wins', () => {
  const tab = newTab();
  tab.type('Ann', 'Bob');
  tab.act(setFirstRule, 'o');
  tab.act(setUp, RENJU);
  tab.act(setFirstRule, 'o');
  for (const [names, score] of [
    [
      ['Ann', 'Bob'],
      [0, 0, 0],
    ],
    [
      ['Bob', 'Ann'],
      [0, 1, 0],
    ],
    [
      ['Ann', 'Bob'],
      [1, 1, 0],
    ],
  ]) {
    tab.reload();
    assert.deepEqual(
      [tab.position.turn, tab.scene.round.names, tab.scene.score],
      [1, names, score],
    );
    tab.play(...X_WINS);
    tab.newRound();
  }
});

test('against each level the sides change too, and a fair opening is played from both', () => {
  for (const opponent of ['easy', 'medium', 'hard', 'matched']) {
    const tab = newTab();
    tab.act(setUp, { ...RENJU, opponent, isFair: true });
    const starts = [0, 1].map(() => {
      const { side, moves } = tab.scene.round;
      tab.settle();
      tab.play(tab.position.legal[0]);
      tab.settle();
      tab.newRound();
      return { side, moves };
    });
    assert.deepEqual([starts[1].moves, starts[0].side + starts[1].side], [starts[0].moves, 3]);
    assert.ok(starts[0].moves.length > 0);
  }
});

test('friends take turns at being X, and the score stays with the person', () => {
  const [ann, bob] = [newTab(), newTab()];
  ann.type('Ann');
  ann.act(invite, RENJU);
  for (const [x, o] of [
    [ann, bob],
    [bob, ann],
  ]) {
    for (const [index, cell] of X_WINS.entries()) {
      const [mover, other] = index % 2 ? [o, x] : [x, o];
      mover.play(cell);
      other.open(mover.send());
    }
    o.press('continue');
    assert.deepEqual([o.scene.round.side, o.canMove], [1, true]);
    if (o === bob)
      assert.deepEqual(
        [bob.scene.round.names, bob.scene.score],
        [
          ['', 'Ann'],
          [0, 1, 0],
        ],
      );
  }
  assert.deepEqual(
    [ann.scene.score, ann.state.series.length, bob.state.series.length],
    [[1, 1, 0], 1, 1],
  );
});

test('a hint explains the forbidden cell, and How to win has that win', () => {
  const tab = new Tab();
  tab.open('#board=renju&vs=easy&side=o&moves=h6,k4,h8,j5,i7,g8,g7');
  tab.press('hint');
  tab.settle();
  assert.match(plainText(tab.scene.advice.text), /^Take g7.*forbidden/);
  tab.open('#learn=renjuWin');
  for (const name of ['g7', 'h8']) {
    tab.settle();
    if (name === 'h8') assert.deepEqual(tab.scene.board.lit, [112]);
    tab.play(tab.position.names.indexOf(name));
  }
  assert.deepEqual([tab.position.result, tab.scene.next.id], [2, 'continue']);
});

test('a record that was stored before Renju was played opens under its rule', () => {
  const tab = new Tab();
  tab.act((now) => openRecord(now, '(;GM[4]RU[Renju];B[hh];W[ii])').change);
  const stored = tab.browser.read('viewed');
  const [key] = [...tab.browser.items.keys()].filter((each) => each.endsWith('viewed'));
  tab.browser.items.set(key, JSON.stringify(stored).replace('"variant":"renju",', ''));
  const later = new Tab(tab.browser);
  later.open(tab.hash.replace(/v2=\w+&/, '').replace('board=renju', 'board=15x15'));
  assert.deepEqual(
    [later.position.variant, engine.replay(later.scene.round).refusal],
    ['renju', ''],
  );
});

test('a refusal goes when the position does', () => {
  const tab = newTab();
  tab.act(setUp, RENJU);
  tab.play(111, 0, 113, 2, 127, 4, 97, 6, 112);
  assert.match(tab.notice, /two threes/);
  tab.newRound();
  assert.equal(tab.notice, undefined);
});

test('a game that Renju cuts short says so', () => {
  const tab = newTab();
  tab.act((state) => openRecord(state, 'h8 a1 i8 a3 j9 a5 j10 a7 j8 a9 k8 a11').change);
  tab.act(chooseRule, 'renju');
  assert.equal(tab.state.studying.game.moves.length, 8);
  assert.match(tab.notice, /only as far as this rule allows/);
});

test('after a round from a link, the players change sides', () => {
  const tab = newTab();
  tab.open('#vs=easy&x=Ann&board=renju&moves=a0,c0,a1,c1,a2,c2,a3,h7,a4');
  tab.press('continue');
  const { first, side, names, moves } = tab.scene.round;
  assert.deepEqual([first, side, names, moves, tab.notice], [1, 2, ['', 'Ann'], [], undefined]);
});
