// Reviews on 15x15, where proofs run out, and what leads on from a review.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blame, findings } from '../../web/src/features/study/findings.js';
import { showStep } from '../../web/src/features/review/scene.js';
import { plainText } from '../../web/src/ui/words.js';
import { engine } from '../support/engine.js';
import { Tab } from '../support/tab.js';

/** A link to a record's game, as the page makes it. */
function linkTo(record) {
  const names = engine.read({ rows: 15, columns: 15, run: 5, first: 1, moves: [] }).names;
  const cellOf = (name) => (15 - name.slice(1)) * 15 + name.charCodeAt(0) - 'a'.charCodeAt(0);
  return `board=15x15&cells=h8&moves=${record.match(/[a-o]\d+/g).map((name) => names[cellOf(name)])}`;
}

/** Lets the review run until something holds, or to its end. */
function review(link, isEnough = () => false) {
  const tab = new Tab();
  tab.open(`#review&${link}`);
  while (tab.job && !isEnough(tab.scene)) tab.answer();
  return tab;
}

const blames = ({ scene }) => scene.review.mistakes.map((each) => plainText(blame(scene, each)));
const words = ({ scene }) => plainText(findings(scene).rest);

function assertShowsWin(tab, winner) {
  tab.act(tab.scene.toggleWin);
  while (!tab.scene.line || !tab.scene.length) tab.answer();
  const { round, line, length } = tab.scene;
  assert.equal(engine.replay({ ...round, moves: [...round.moves, ...line.cells] }).result, winner);
  assert.ok(line.cells.length <= 2 * length.moves);
}

test('it blames no move that was made in a lost game', () => {
  const moves = 'i7,h8,g7,h7,h5,g8,e8,h9,h10,f7,i10,f9,e10,i8,e9,j8,k8,f8';
  const tab = review(`board=15x15&first=x&vs=hard&side=x&moves=${moves}`);
  assert.deepEqual(blames(tab), ['Your move 7, e8, is where a forced loss begins.']);
  assert.match(words(tab), /^Hard can force a win in at most \d+ moves.*that is not proven\.$/);
  assertShowsWin(tab, 2);
});

test('it offers no move that loses, and says what it does not know', () => {
  const tab = review(linkTo('i8f8h9f11h7f10f9g9g8e10i6j5i7i5i10i9j11f7k12'));
  assert.deepEqual(blames(tab), ["O's move 4, f11, is where a forced loss begins."]);
  assert.equal(tab.scene.board.picked, undefined);
  assert.match(words(tab), /may have been lost even earlier\.$/);
});

const hasBlamed = (step) => (scene) => scene.review.decisive?.step === step;

test('after Try again, the hint is not the move that was blamed', () => {
  const moves = 'i6,j7,i5,i7,h7,j5,h6,j6,j4,g7,i4,h4,i3,i2,k3,l2,k5,h2,k2,k4,j3,h3,h5,g6,l1';
  const tab = review(`board=15x15&first=o&vs=expert&side=x&moves=${moves}`, hasBlamed(5));
  const { blamed } = tab.scene.board;
  assert.equal(tab.position.names[blamed], 'j5');
  tab.act(() => ({ go: tab.scene.tryAgain() }));
  tab.press('hint');
  tab.settle();
  assert.ok(tab.scene.board.picked >= 0 && tab.scene.board.picked !== blamed);
});

test('a long win has a count, and plays out', () => {
  const record = 'g9i7i9k9f9h9h6g7f7f6g10i12e8d7d9g6e10d4e9c9e11e7e12';
  assertShowsWin(review(linkTo(record), hasBlamed(9)), 1);
});

test('a win that no one search can find is played out along the game', () => {
  const moves = 'i8,h7,i9,i7,j7,h9,j8,k8,h10,g11,j10,j9,i10,k10,f8,h8,i11,i12,g9,e7,j12';
  assertShowsWin(review(`board=15x15&moves=${moves}`, hasBlamed(5)), 1);
});

test('a won game opens with a win to show', () => {
  const tab = review(linkTo('h8 a15 i8 c15 j8 e15 k8 g15 l8'), () => true);
  assert.ok(tab.scene.toggleWin);
  while (!hasBlamed(3)(tab.scene)) tab.answer();
  assertShowsWin(tab, 1);
});

test('a win that was passed over is named, as the record names its cells', () => {
  const isNamed = ({ review }) => review.mistakes.some(({ kind }) => kind === 'slowerWin');
  const tab = review(linkTo('h8 a1 i8 a15 j8 o1 b3 g8 k8 l8'), isNamed);
  assert.ok(blames(tab).includes("X's move 7, b3, missed a quicker win."));
});

test('a tap on the better cell plays it out only while it is shown', () => {
  const tab = review('moves=a0,a1,b1,b0,a2,c2,c0');
  assert.equal(blames(tab)[1], "X's move 5, the top right corner, missed a quicker win.");
  const { picked } = tab.scene.board;
  assertShowsWin(tab, 1);
  tab.play(picked);
  assert.equal(tab.screen, 'analysis');
  tab.go(-1);
  tab.act(showStep, 2);
  tab.settle();
  assert.equal(tab.scene.board.picked, picked);
  tab.play(picked);
  assert.equal(tab.screen, 'play');
});

test('a trial has a computer to play, and leads back to the review, after a reload too', () => {
  for (const way of ['go-back', 'continue']) {
    const tab = review('moves=a0,a1,b1,b0,c2');
    const { moves } = tab.scene.round;
    tab.act(() => ({ go: tab.scene.tryAgain() }));
    tab.reload();
    assert.deepEqual([tab.scene.round.opponent, tab.scene.round.side], ['expert', 2]);
    while (!tab.position.result) {
      tab.play(tab.scene.board.legal[0]);
      tab.settle();
    }
    tab.press(way);
    assert.deepEqual([tab.screen, tab.scene.round.moves], ['review', moves]);
  }
});
