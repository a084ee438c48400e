import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAGES } from '../../web/src/features/how-to-win/pages.js';
import { study } from '../../web/src/features/lesson/actions.js';
import { commentOn } from '../../web/src/features/lesson/commentary.js';
import { plainText } from '../../web/src/ui/words.js';
import { engine } from '../support/engine.js';
import { seeded } from '../support/random.js';
import { Tab } from '../support/tab.js';

function opened(hash) {
  const tab = new Tab();
  tab.open(hash);
  tab.settle();
  return tab;
}

const comment = ({ scene, state }) => commentOn(scene.thinking, state.lesson);

/** Returns the scene at each step. */
function walk(tab, isPruned) {
  const steps = [];
  while (steps.at(-1)?.step.kind !== 'choice') {
    tab.act(study, { isPruned, step: steps.length });
    tab.settle();
    steps.push({ ...tab.scene.thinking, text: comment(tab), board: tab.scene.board });
  }
  return steps;
}

test('Thinking ends in a choice, and says so when moves tie', () => {
  for (const [moves, conclusion] of [
    ['a0', 'The centre draws and every other move loses, so O takes the centre.'],
    [
      'a0,b1,c2',
      '4 moves tie for the best: each draws. O takes the first of them, the top middle cell.',
    ],
    [
      'c0,a1,c1,b1',
      'Several moves win, so they tie. X takes the bottom right corner, as no win is quicker.',
    ],
    [
      'a0,a1,b1',
      'Every move loses if X plays well, so they tie. O takes the bottom right corner, to hold out longest.',
    ],
    ['', 'Every move draws, so they all tie. X takes the first, the top left corner.'],
    [
      'a0,a1,b0,b2,c1,c2',
      'The bottom left corner wins and no other move does, so X takes the bottom left corner.',
    ],
    [
      'a0,a1,b1,c2,c0',
      'Every move loses if X plays well, so they tie. O takes the top right corner, to hold out longest.',
    ],
  ])
    assert.equal(walk(opened(`#learn=thinking&moves=${moves}`), false).at(-1).text, conclusion);
});

test('any walk is short, shows each try on the board, and picks a move that the solver rates best', () => {
  const random = seeded(24);
  for (let round = 0; round < 40; round++) {
    const tab = opened('#learn=thinking&moves=');
    for (let moves = 2 + (round % 7); moves > 0 && tab.canMove; moves--)
      tab.play(tab.position.legal[random(tab.position.legal.length)]);
    if (!tab.canMove) continue;
    const { round: game } = tab.scene;
    const isPruned = round % 2 === 1;
    const steps = walk(tab, isPruned);
    assert.ok(steps.length <= 26);
    for (const { step, board, text, rows } of steps.slice(1, -1)) {
      assert.deepEqual(board.ghosts?.cells.slice(0, step.path.length) ?? [], step.path);
      assert.doesNotMatch(text, /[{…]|undefined/);
      for (const [depth, cell] of step.path.entries())
        assert.notEqual(rows[depth].branches.find((each) => each.cell === cell).finding, 'skipped');
    }
    const { rows, skipped } = steps.at(-1);
    const values = engine
      .analyse(game, 0)
      .worths.map(({ value }) => ['', 'loss', 'draw', 'win'].indexOf(value));
    assert.equal(values[rows[0].best[0].cell], Math.max(...values));
    assert.equal(
      skipped,
      rows[0].branches.reduce((sum, each) => sum + each.skipped, 0),
    );
  }
});

test('Why that move? tells what a weak level saw, and what it let pass', () => {
  const told = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const tab = opened(`#vs=easy&game=${seed.toString(36)}&moves=a0,b1,a1`);
    const hasBlocked = tab.scene.round.moves.at(-1) === 2;
    tab.press('why');
    tab.settle();
    assert.equal(tab.screen, 'play');
    assert.match(
      plainText(tab.scene.advice.text),
      hasBlocked ? /^Easy saw that X was about to win, [^.]*\.$/ : /^Easy [^.]*\.$/,
    );
    tab.press('why-more');
    tab.reload();
    tab.settle();
    assert.match(
      comment(tab),
      hasBlocked
        ? /^Easy saw that X was about to win, and took the top right corner to block. That move draws/
        : /did not notice that X can win by taking the top right corner. That was a mistake/,
    );
    told.add(hasBlocked);
  }
  assert.equal(told.size, 2);
  assert.match(comment(opened('#learn=why&vs=expert&moves=a0,b1')), /^Expert worked the game out/);
  assert.match(comment(opened('#learn=why&vs=expert&moves=a0,a1')), /^Expert took the top middle/);
});

test("Undo brings back the learner's position", () => {
  const tab = opened('#learn=draw&board=5x5&moves=c2,b1');
  for (const id of ['my-board', 'new-game']) tab.press(id);
  tab.play(4);
  for (const id of ['undo', 'undo']) tab.press(id);
  assert.deepEqual([tab.position.rows, tab.scene.round.moves], [5, [12, 6]]);
});

test('every page of How to win can be done by its hints, and refuses an idle move', () => {
  for (const { name, aim } of PAGES) {
    const tab = opened(`#learn=${name}`);
    const { round } = tab.scene;
    const idle = { takeWin: 8, block: 6, makeFork: 1, stopFork: 0, bestStart: 1, perfectPlay: 1 }[
      name
    ];
    tab.play(idle ?? tab.position.legal.at(name === 'vanishingWin' ? 0 : -1));
    tab.settle();
    assert.match(plainText(tab.scene.advice.text), /Try another move|Another first move/, name);
    if (aim !== 'open') assert.deepEqual(tab.scene.round.moves, round.moves);
    for (let moves = 0; !tab.scene.next; moves++) {
      assert.ok(moves < 5, name);
      tab.press('hint');
      tab.settle();
      tab.play(tab.scene.board.picked);
      tab.settle();
    }
    assert.equal(
      tab.position.result,
      { win: round.side, hold: 0, holdToTheEnd: 3, open: 0 }[aim],
      name,
    );
  }
});

test('the tasks of How to win take as many moves as they say', () => {
  const lengths = PAGES.filter(({ aim }) => aim === 'win').map(({ name }) => {
    const { round } = opened(`#learn=${name}`).scene;
    return engine.winLength(round, round.side).moves;
  });
  assert.deepEqual(lengths, [1, 2, 2, 3, 2, 2, 2]);
});
