import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PROGRESS_FORMAT } from '../../web/src/features/puzzles/format.js';
import { localDate, streakOf } from '../../web/src/features/puzzles/progress.js';
import { readStored } from '../../web/src/game/format.js';
import { engine } from '../support/engine.js';
import { seeded } from '../support/random.js';
import { sample } from '../support/samples.js';
import { createBrowser, Tab } from '../support/tab.js';

function opened(hash, browser = createBrowser()) {
  const tab = new Tab(browser);
  tab.open(hash);
  tab.settle();
  return tab;
}

function playKey(tab) {
  tab.play(engine.keyMove(tab.scene.round));
  tab.settle();
}

function solve(tab) {
  while (!tab.scene.board.ending) playKey(tab);
}

const entryOf = ({ state }) => state.progress.puzzles[state.attempt.puzzle.key];

test('a puzzle is solved, ticked in every tab, and leaves the match alone', () => {
  const tab = new Tab(createBrowser());
  tab.play(4);
  const before = [tab.browser.read('match'), tab.browser.read('recent')];
  tab.open('#puzzle=30');
  tab.settle();
  const other = opened('#puzzle=1', tab.browser);
  assert.equal(tab.scene.movesLeft, 3);
  solve(tab);
  solve(other);
  assert.deepEqual(Object.values(tab.browser.read('puzzles').puzzles), [
    { isSolved: true },
    { isSolved: true },
  ]);
  tab.press('continue');
  assert.equal(tab.hash, '#puzzle=31');
  tab.enter('play');
  assert.deepEqual([tab.hash, tab.scene.round.moves], ['', [4]]);
  assert.deepEqual([tab.browser.read('match'), tab.browser.read('recent')], before);
  tab.enter('puzzles');
  assert.equal(tab.hash, '#puzzle=31');
});

test('help is remembered through a reload, and takes nothing from a puzzle solved before', () => {
  const tab = opened('#puzzle=13');
  tab.press('hint');
  tab.reload();
  tab.settle();
  solve(tab);
  assert.deepEqual([entryOf(tab).isSolved, entryOf(tab).isHelped], [true, true]);

  const alone = opened('#puzzle=13');
  solve(alone);
  alone.press('solution');
  assert.equal(alone.scene.movesLeft, 2);
  alone.settle();
  assert.deepEqual([alone.scene.board.ending, entryOf(alone).isHelped], ['win', undefined]);
});

test('whatever is pressed, the board holds a line that wins in time', () => {
  const random = seeded(14);
  const tab = opened('#puzzle=25');
  const match = tab.browser.read('match');
  const presses = [
    () => tab.play(random(tab.position.marks.length)),
    () => tab.canMove && tab.play(engine.keyMove(tab.scene.round)),
    () => tab.answer(),
    () => tab.settle(),
    () => tab.press(['undo', 'redo', 'hint', 'solution', 'continue'][random(5)]),
    () => (random(3) ? tab.answer() : tab.open(`#puzzle=${1 + random(36)}`)),
    () => (random(4) ? tab.answer() : tab.reload()),
  ];
  let checked = 0;
  for (let step = 0; step < 3000; step++) {
    presses[random(presses.length)]();
    const { movesLeft, round } = tab.scene;
    if (!tab.canMove || !movesLeft || tab.state.attempt.puzzle.rung > 36) continue;
    assert.equal(engine.examine(round).moves, movesLeft, `step ${step}`);
    checked++;
  }
  assert.ok(checked > 500);
  assert.deepEqual(tab.browser.read('match'), match);
});

test("a puzzle's link carries its position, and a cut or a wrong one is refused", () => {
  const tab = opened('#puzzle=40');
  tab.press('share');
  const link = tab.state.parcel.hash;
  assert.equal(opened(link).state.attempt.puzzle.rung, 40);
  for (let length = '#puzzle='.length; length < link.length; length++) {
    const cut = opened(link.slice(0, length));
    assert.deepEqual([cut.screen, Boolean(cut.notice)], ['play', true], link.slice(0, length));
  }
  for (const name of ['0', '103', '1.5', 'x', ''])
    assert.match(opened(`#puzzle=${name}`).notice, /rungs 1 to 102/);
  assert.match(opened('#puzzle=shared&moves=a0,b0,a1,b1,a2').notice, /already over/);
  assert.equal(opened('#puzzle=shared&moves=b1').canMove, false);
});

test('version 1 of a link to a puzzle, and of the progress, open whole', () => {
  const { scene } = opened(sample('puzzle-link-v1.txt'));
  assert.deepEqual([scene.round.moves, scene.round.side, scene.movesLeft], [[0, 1, 4, 8], 1, 2]);

  const text = sample('puzzles-v1.json');
  const browser = createBrowser();
  browser.setItem('m-tic-a-tac-x-toe:puzzles', text);
  const resumed = opened(sample('puzzle-link-v1.txt'), browser);
  assert.deepEqual([resumed.scene.round.moves.slice(4), resumed.scene.movesLeft], [[6, 2], 1]);
  assert.deepEqual(browser.read('puzzles'), JSON.parse(text));
  assert.equal(streakOf(resumed.state.progress, { day: 20812, zone: -60 }), 2);
  const read = (bad) => readStored(PROGRESS_FORMAT, engine, bad);
  assert.deepEqual(['', '{"version":1}', text.replace(':1,', ':2,')].map(read), [
    'damaged',
    'damaged',
    'newer',
  ]);
});

test('a streak outlasts midnight, a journey and a wrong clock, but not a day off', () => {
  const date = (day) => (typeof day === 'number' ? { day, zone: 0 } : day);
  const streak = (days, today) => streakOf({ days: days.map(date) }, date(today));
  const east = (day) => ({ day, zone: -720 });
  assert.deepEqual(
    [3, 4, 5].map((today) => streak([1, 2, 3], today)),
    [3, 3, 0],
  );
  assert.equal(streak([1, 2, 4], 4), 1);
  assert.equal(streak([1, 2, { day: 4, zone: -60 }], { day: 4, zone: -60 }), 1);
  assert.equal(streak([1, 2], east(4)), 2);
  assert.equal(streak([1, 2, east(4)], east(5)), 3);
  assert.equal(streak([east(1), east(2), east(3)], 2), 3);
  assert.equal(streak([1, 2, 3], -9000), 3);
  assert.equal(streak([1, 2, 400], 3), 2);
  assert.equal(streak([1, 2, 400, 4], 4), 3);
  assert.equal(streak([1, 2, -9000, 3], 3), 3);
  assert.equal(streak([2, 1, 3], 3), 3);
});

test('a day runs from one local midnight to the next', () => {
  const days = [
    new Date(2026, 11, 24, 23, 59, 59),
    new Date(2026, 11, 25),
    new Date(2026, 11, 25, 23, 59),
  ];
  assert.deepEqual(
    days.map((now) => localDate(now.getTime()).day),
    [20811, 20812, 20812],
  );
});
