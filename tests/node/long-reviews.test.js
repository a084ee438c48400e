// Reviews on 15x15, where proofs run out, and what leads on from a review.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createQueue, withAnswer } from '../../web/src/engine/answers.js';
import { createEngine } from '../../web/src/engine/engine.js';
import { perform } from '../../web/src/engine/thinker.js';
import { alter, showPlayed } from '../../web/src/features/study/actions.js';
import { blame, findings } from '../../web/src/features/study/findings.js';
import { reviewOf } from '../../web/src/features/study/review.js';
import { toggleWin } from '../../web/src/features/study/verdict-view.js';
import { plainText } from '../../web/src/ui/words.js';
import { engine } from '../support/engine.js';
import { seeded } from '../support/random.js';
import { reviewFully } from '../support/review.js';
import { Tab } from '../support/tab.js';
import { wasmBytes } from '../support/wasm.js';

/** A link to a record's game, as the page makes it. */
function linkTo(record) {
  const names = engine.read({ rows: 15, columns: 15, run: 5, first: 1, moves: [] }).names;
  const cellOf = (name) => (15 - name.slice(1)) * 15 + name.charCodeAt(0) - 'a'.charCodeAt(0);
  return `board=15x15&moves=${record.match(/[a-o]\d+/g).map((name) => names[cellOf(name)])}`;
}

/** Lets the review run until something holds, or to its end. */
function review(link, isEnough = () => false) {
  const tab = new Tab();
  tab.open(`#review&${link}`);
  while (tab.job && !isEnough(tab.scene)) tab.answer();
  return tab;
}

const blames = ({ scene, state, position }) =>
  scene.review.mistakes.map((each) => plainText(blame(state.studying, position, each)));
const words = ({ scene, state, position }) =>
  plainText(findings(state.studying, position, scene.verdict).rest);

function assertShowsWin(tab, winner) {
  tab.act(toggleWin);
  while (!tab.scene.verdict.win || !tab.scene.verdict.length) tab.answer();
  const {
    round,
    verdict: { win: line, length },
  } = tab.scene;
  assert.equal(engine.replay({ ...round, moves: [...round.moves, ...line.cells] }).result, winner);
  assert.ok(line.cells.length <= 2 * length.moves);
}

test('it blames no move that was made in a lost game', () => {
  const moves = 'i7,h8,g7,h7,h5,g8,e8,h9,h10,f7,i10,f9,e10,i8,e9,j8,k8,f8';
  const tab = review(`board=15x15&first=x&vs=hard&side=x&moves=${moves}`);
  const own = blames(tab).filter((text) => text.startsWith('Your'));
  assert.deepEqual(own, ['Your move 7, i11, leaves a lost position.']);
  assert.match(words(tab), /^Hard can force a win in at most \d+ moves.*that is not proven\.$/);
  assertShowsWin(tab, 2);
});

test('where no safe move is left, it goes back to a better one, and calls that an estimate', () => {
  const tab = review(
    'vs=hard&side=o&board=15x15&moves=i7,h7,i6,i8,j9,h9,j7,h8,h6,k8,j8,j10,g5,k9,f4',
  );
  const { round, board } = tab.scene;
  assert.match(words(tab), /shown in green.*(not proven|only an estimate)\.$/);
  const tried = { ...round, moves: [...round.moves.slice(0, -1), board.picked] };
  assert.notEqual(engine.solve(tried, 1e6), 1);
});

test('a game that was lost from the start is said to be', () => {
  const tab = review('board=4x4&run=3&moves=b1,a0,b2,b0,b3');
  assert.match(words(tab), /O was lost from the start/);
});

test('a question is never replaced by its answer', () => {
  for (const moves of ['a0,c2,b1,b2,c0,a2', 'a0,a1,b1,b0,a2,c2,c0', 'b1,a1,c1,a0,a2,c0,b0']) {
    const seen = [];
    review(`moves=${moves}`, (scene) => {
      if (scene.verdict.mistake) seen.push([scene.round.moves.length, scene.verdict.better]);
    });
    const asked = seen.filter(([, better]) => better === 'asked').map(([step]) => step);
    assert.ok(!seen.some(([step, better]) => better === 'told' && asked.includes(step)));
  }
});

test('after a move that missed a win and lost, the win on show is the one that was asked for', () => {
  const tab = review('vs=easy&moves=a0,c2,b1,b2,c0,a2');
  assert.match(words(tab), /would have won\. Can you find the winning move\?$/);
  assertShowsWin(tab, 1);
  assert.equal(tab.scene.round.moves.length, 4);
});

test("a win is shown against the longest defence, and not against the game's later blunder", () => {
  const tab = review('board=15x15&moves=h7,a0,h8,a2,h9,a4,o0,a6,h6,h5,h10');
  tab.act(showPlayed, 4);
  assertShowsWin(tab, 1);
  const { win, length } = tab.scene.verdict;
  assert.ok(!length.isExact && win.cells.length > 5);
  assert.ok(!win.cells.includes(tab.state.studying.game.moves[5]));
});

test("a win in Ultimate that took a review's longest look can be played out", () => {
  const moves = [
    6, 9, 29, 17, 34, 22, 67, 48, 72, 63, 47, 78, 64, 32, 24, 55, 21, 74, 70, 40, 56, 15, 38, 51, 2,
    8,
  ];
  const game = { variant: 'ultimate', rows: 9, columns: 9, run: 3, first: 1, moves };
  const { cells } = engine.winningLine(game, 1, [25, 77, 71, 35]);
  assert.equal(engine.replay({ ...game, moves: [...moves, ...cells] }).result, 1);
});

const hasBlamed = (step) => (scene) => scene.review.decisive?.step === step;

test('after Try again, the hint is not the move that was blamed', () => {
  const moves = 'i6,j7,i5,i7,h7,j5,h6,j6,j4,g7,i4,h4,i3,i2,k3,l2,k5,h2,k2,k4,j3,h3,h5,g6,l1';
  const tab = review(`board=15x15&first=o&vs=expert&side=x&moves=${moves}`, hasBlamed(5));
  const { blamed } = tab.scene.board;
  assert.equal(tab.position.names[blamed], 'f6');
  tab.press('try-again');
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
  assert.ok(tab.scene.verdict.winStep >= 0);
  while (!hasBlamed(3)(tab.scene)) tab.answer();
  assertShowsWin(tab, 1);
});

test('a win that was passed over is named, as the record names its cells', () => {
  const isNamed = ({ review }) => review.mistakes.some(({ kind }) => kind === 'slowerWin');
  const tab = review(linkTo('h8 a1 i8 a15 j8 o1 b3 g8 k8 l8'), isNamed);
  assert.ok(blames(tab).includes("X's move 7, b3, missed a quicker win."));
});

test('a tap on the better cell tries it in the place of the mistake, but only while it is shown', () => {
  const tab = review('moves=a0,a1,b1,b0,a2,c2,c0');
  assert.equal(blames(tab)[1], "X's move 5, the top right corner, missed a quicker win.");
  const { picked } = tab.scene.board;
  assertShowsWin(tab, 1);
  tab.play(picked);
  assert.deepEqual(tab.scene.round.moves, [0, 1, picked]);
  tab.act(showPlayed, 2);
  tab.settle();
  tab.play(picked);
  assert.deepEqual(tab.scene.round.moves, [0, picked]);
});

test('a trial has a computer to play, and leads back to the review, after a reload too', () => {
  for (const way of ['back', 'continue']) {
    const tab = review('moves=a0,a1,b1,b0,c2');
    const { moves } = tab.scene.round;
    tab.press('try-again');
    tab.reload();
    assert.deepEqual([tab.scene.round.opponent, tab.scene.round.side], ['expert', 2]);
    while (!tab.position.result) {
      tab.play(tab.scene.board.legal[0]);
      tab.settle();
    }
    if (way === 'back') tab.back();
    else tab.press(way);
    assert.deepEqual([tab.screen, tab.scene.round.moves], ['study', moves]);
  }
});

test('a verdict does not depend on which worker answers, or in what order', async () => {
  const module = await WebAssembly.compile(wasmBytes);
  const workers = [await createEngine(module), await createEngine(module)];
  const random = seeded(44);
  const five = { rows: 15, columns: 15, run: 5, first: 1, moves: [] };
  for (const game of [
    five,
    { variant: 'ultimate', rows: 9, columns: 9, run: 3, first: 1, moves: [] },
  ]) {
    for (let turn = 1; turn > 0; turn = engine.replay(game).turn)
      game.moves.push(engine.think(game, turn === 1 ? 'medium' : 'hard', 3));
    workers[0].thinkByClock({ ...game, moves: game.moves.slice(0, 2) }, 'expert', 1);
    let [answers, review] = [new Map()];
    for (;;) {
      const { ask, jobs } = createQueue(answers);
      review = reviewOf(game, engine.replay(game), 0, ask);
      if (jobs.length === 0) break;
      const job = jobs[random(Math.min(jobs.length, 4))];
      answers = withAnswer(answers, job, perform(workers[random(2)], job));
    }
    assert.ok(review.decisive);
    assert.deepEqual(review, reviewFully(game, 0));
  }
});

test('a move that lost a proven draw in Ultimate is given the move that held it', () => {
  const tab = review(
    'board=ultimate&moves=f6,h2,d8,a7,b5,d6,a0,a1,a4,b4,d3,b0,f1,i4,h4,d5,a8,c8,h6,f0,i0,g2,c7,i3,i2,g6,b2,' +
      'f7,i5,g8,a6,b1,e3,e0,d1,a5,b7,f5,g7,c4,g3,a2,c6,g0,c0,g1,c3,e5,e7,i8,h8,h7,e1,c1',
  );
  const { step, kind, better } = tab.scene.review.decisive;
  assert.deepEqual([step, kind, better.value], [52, 'lostGame', 'draw']);
});

test('a win on the count of boards is shown, though it makes no line', () => {
  const tab = review(
    'board=ultimate&moves=e5,d7,c3,i2,h6,e0,d2,b7,f4,h5,d8,c6,g2,c8,i7,g4,a3,c2,g6,a1,b3,f2,i6,h1,e4,e3,e1,' +
      'd3,b2,f7,i4,i5,f0,h0,d4,g5,a6,b0,g0,c1,g1,e7,c0,a7,b1,a0,a2',
  );
  tab.act(showPlayed, 34);
  assertShowsWin(tab, 1);
  const { round, board } = tab.scene;
  assert.deepEqual(
    engine.read({ ...round, moves: [...round.moves, ...board.ghosts.cells] }).strikes,
    [],
  );
  assert.match(tab.scene.winEnding, /^The win ends on the count of boards: X\s\d, O\s\d\.$/);
});

test('a win in Renju says so when the block is forbidden', () => {
  // X would make two threes at h8, which is the only block of O's four.
  const tab = review('board=renju&moves=f7,e4,g7,f5,h8,g6,h9,a0,d3,i8');
  tab.act(showPlayed, 10);
  assertShowsWin(tab, 2);
  assert.equal(tab.scene.winEnding, 'X cannot block at h8, since that cell is forbidden.');
});

test('the best lines do not give away a winning move that the player is asked to find', () => {
  const tab = review('board=15x15&moves=h7,a0,i7,a2,j7,a4,a10');
  tab.act(showPlayed, 7);
  while (tab.job) tab.answer();
  assert.deepEqual([tab.scene.verdict.better, tab.scene.search], ['asked', undefined]);
  tab.act(alter, { tab: 'lines' });
  assert.ok(tab.scene.search);
});

test('the player who is called "you" is spoken to', () => {
  const tab = review('vs=easy&side=x&board=15x15&moves=h7,a0');
  tab.act(showPlayed, 1);
  assert.match(words(tab), /you are ahead/);
});
