// The choices on the Five in a row card: exactly five, and fair openings.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { invite } from '../../web/src/features/friend/actions.js';
import { openRecord } from '../../web/src/features/records/record.js';
import { boardAt } from '../../web/src/model/boards.js';
import { setUp } from '../../web/src/model/changes.js';
import { engine } from '../support/engine.js';
import { sample } from '../support/samples.js';
import { createBrowser, newTab, Tab } from '../support/tab.js';

const SIX = [0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3];

function playing(board, more) {
  const tab = newTab();
  tab.act(setUp, { ...boardAt(engine, board), ...more });
  return tab;
}

const canUndo = (tab) => !tab.scene.tools.find(({ id }) => id === 'undo').isDisabled;

test('a line of six says why it did not win, here and through a link', () => {
  const tab = playing('exact15x15');
  tab.play(...SIX);
  tab.reload();
  assert.deepEqual(
    [tab.position.result, tab.scene.status.subline],
    [0, '6 in a row is too many. It takes exactly five.'],
  );
  tab.press('share');
  assert.match(tab.state.shareRequest.hash, /board=exact15x15&/);
  tab.open(tab.state.shareRequest.hash);
  assert.deepEqual([tab.position.turn, tab.scene.round.moves], [2, SIX]);
  tab.open('#board=exact4x4');
  assert.match(tab.notice, /cannot be opened/);
});

test('a record that plays on past six opens whole', () => {
  const tab = new Tab();
  tab.act((now) => openRecord(now, 'a1 a15 b1 b15 c1 c15 e1 e14 f1 f14 d1 d15 h8').change);
  assert.match(tab.notice, /Exactly five/);
  assert.deepEqual([tab.scene.round.variant, tab.state.studying.game.moves.length], ['exact', 13]);
});

test('an opening is played from each side, and Undo stops at it', () => {
  const tab = playing('10x10', { isFair: true });
  const { marks, turn } = tab.position;
  assert.ok(marks.filter(Boolean).length >= 3 && !canUndo(tab));
  tab.play(0);
  tab.press('undo');
  tab.reload();
  assert.ok(!canUndo(tab));
  tab.newRound();
  assert.deepEqual(
    [tab.position.marks, tab.position.turn],
    [marks.map((mark) => mark && 3 - mark), 3 - turn],
  );
  tab.play(0);
  tab.newRound();
  assert.ok(tab.scene.round.opening >= 3 && !tab.scene.round.isReturn);
  tab.act(setUp, boardAt(engine, '3x3'));
  assert.deepEqual([tab.scene.round.moves, tab.scene.round.opening], [[], undefined]);
});

test('a line of six is explained before it is sent', () => {
  const tab = new Tab();
  tab.open('#board=exact15x15&game=a&score=0-0-0&moves=a0,c0,a1,c2,a2,c4,a4,c6,a5,c8');
  tab.play(3);
  assert.equal(tab.scene.status.subline, '6 in a row is too many. It takes exactly five.');
});

test('friends by link play each fair opening from both sides, and agree on the next', () => {
  const [ann, bob] = [newTab(), newTab()];
  ann.act(invite, { rows: 10, columns: 10, run: 5, isFair: true });
  const starts = [0, 1, 2].map((number) => {
    let [mover, other] = number % 2 ? [bob, ann] : [ann, bob];
    const start = mover.position.marks;
    assert.ok(mover.canMove && !canUndo(ann) && !canUndo(bob));
    while (!mover.position.result) {
      mover.play(engine.think(mover.scene.round, 'hard', 1));
      other.open(mover.send());
      [mover, other] = [other, mover];
    }
    for (const tab of [ann, bob]) tab.press('continue');
    assert.deepEqual(ann.position.marks, bob.position.marks);
    return start;
  });
  assert.ok(starts.every((marks) => marks.filter(Boolean).length >= 3));
  assert.deepEqual(
    starts[1],
    starts[0].map((mark) => mark && 3 - mark),
  );
  assert.deepEqual([ann.state.series.length, bob.state.series.length], [1, 1]);
});

test('an opening in which only the computer has moved is not a game to keep', () => {
  for (const side of [1, 2]) {
    const tab = playing('15x15', { isFair: true, opponent: 'easy', side });
    tab.settle();
    tab.newRound();
    assert.deepEqual([tab.state.recent, tab.scene.round.isReturn], [[], undefined]);
  }
});

test('a link carries the opening, and the step of Match me', () => {
  const tab = new Tab();
  tab.open('#board=10x10&vs=matched&step=9&opening=3&side=o&moves=e4,e5,f5');
  const other = new Tab();
  other.open(tab.hash);
  assert.deepEqual(
    [other.scene.round.step, other.scene.round.opening, canUndo(other)],
    [9, 3, false],
  );
  other.open('#board=10x10&opening=4&moves=e4');
  assert.match(other.notice, /opening=4/);
});

test('a saved round from a fair opening opens whole', () => {
  const text = sample('save-v3-fair.json');
  const tab = new Tab(createBrowser({ match: text }));
  assert.deepEqual(tab.scene.round, { ...JSON.parse(text).round, people: ['guest1', 'guest2'] });
  assert.deepEqual([tab.position.variant, tab.scene.round.isReturn], ['exact', true]);
});

test('an invitation with a fair opening opens whole', () => {
  const tab = new Tab();
  tab.open(sample('link-v2-fair.txt'));
  const { variant, opening, moves, names } = tab.scene.round;
  assert.deepEqual([variant, opening, moves.length, names], ['exact', 5, 6, ['Ann', '']]);
  assert.ok(tab.canMove && !canUndo(tab));
});
