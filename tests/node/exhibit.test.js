// The lesson's JavaScript against the engine, and what its other claims rest on.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { study } from '../../web/src/features/lesson/actions.js';
import { playExhibit } from '../../web/src/features/lesson/exhibit.js';
import { turnPage } from '../../web/src/features/lesson/pages.js';
import { engine } from '../support/engine.js';
import { Tab } from '../support/tab.js';
import { loadWasm } from '../support/wasm.js';

const RESULTS = ['playing', 'X', 'O', 'draw'];
const ANSWERS = ['accepted', 'off the board', 'taken', 'game over'];

test('all 255,168 games go the same way in the exhibit, and an early draw gets 81,792 wrong', async () => {
  const c = await loadWasm();
  c.ttt_new(3, 3, 3, 1);
  let [games, miscalled] = [0, 0];
  (function walk(moves) {
    const result = RESULTS[c.ttt_check()];
    assert.equal(playExhibit(moves).result, result);
    if (result !== 'playing') games++;
    if (result !== 'playing' && playExhibit(moves, 8).result !== result) miscalled++;
    // Refusals are compared on a part of the tree, which keeps the test quick.
    const isProbed = moves[0] === 0 && moves[1] === 4;
    for (let cell = 0; cell < 10; cell++) {
      const answer = c.ttt_move(Math.floor(cell / 3), cell % 3);
      if (isProbed) assert.equal(playExhibit([...moves, cell]).answer, ANSWERS[answer]);
      if (answer) continue;
      walk([...moves, cell]);
      c.ttt_undo();
    }
  })([]);
  assert.deepEqual([games, miscalled], [255168, 81792]);
});

test("a trace is read from the module's memory", () => {
  const game = { rows: 3, columns: 3, run: 3, first: 1, moves: [0] };
  const { before, after, answer, address } = engine.trace(game, 4);
  assert.deepEqual(
    [before.flat().join(''), after.flat().join(''), answer],
    ['100000000', '100020000', 0],
  );
  assert.deepEqual([engine.trace(game, 5).address - address, engine.trace(game, 0).answer], [4, 2]);
});

test('Next leads through every chapter to Write a bot, and the way back keeps the position', () => {
  const tab = new Tab();
  tab.open('#learn=state&moves=b1,a0');
  const chapters = new Set();
  for (; tab.screen === 'lesson'; tab.act(turnPage, 1)) chapters.add(tab.state.lesson.chapter);
  assert.deepEqual(
    [[...chapters].join(' '), tab.screen],
    ['state move check draw wasm thinking', 'bot'],
  );
  tab.open('#learn=code');
  tab.act(turnPage, -1);
  assert.deepEqual([tab.state.lesson.chapter, tab.scene.round.moves], ['wasm', [4, 0]]);
});

test('below the root too, the best reply holds out longest', () => {
  const tab = new Tab();
  tab.open('#learn=thinking&moves=a0,a1');
  tab.act(study, { step: 2 });
  tab.settle();
  // X threatens the left column, so O must take c0.
  assert.deepEqual(
    [tab.scene.board.ghosts.cells.slice(0, 2), tab.scene.thinking.rows[1].best[0].cell],
    [[3, 6], 6],
  );
});

test('How to win keeps a success when its message is closed, and shows both threats of a fork', () => {
  const tab = new Tab();
  tab.open('#learn=bestStart');
  tab.settle();
  tab.play(0);
  tab.app.dismiss();
  assert.deepEqual([tab.scene.next.id, tab.scene.advice], ['continue', undefined]);
  tab.open('#learn=makeFork');
  tab.play(8);
  tab.settle();
  assert.deepEqual(tab.scene.board.lit, [0, 7]);
});

test('the README quotes game_move as it is', () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
  const [, quoted] = read('README.md').match(/```c\n(.*?)```/s);
  assert.ok(read('core/game.c').includes(quoted));
});
