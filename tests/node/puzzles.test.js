import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { dailiesOf, ladderOf, leftOver } from '../../web/src/features/puzzles/collection.js';
import { PROGRESS_FORMAT } from '../../web/src/features/puzzles/format.js';
import { streakText } from '../../web/src/features/puzzles/labels.js';
import { localDate, streakOf } from '../../web/src/features/puzzles/progress.js';
import { readStored } from '../../web/src/model/schema.js';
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
  tab.play(engine.examine(tab.scene.round).cell);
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
  const entries = Object.values(tab.browser.read('puzzles').puzzles);
  assert.deepEqual(
    entries.map(({ isSolved, line }) => [isSolved, line.length]),
    [
      [true, 5],
      [true, 1],
    ],
  );
  const solved = tab.position;
  tab.reload();
  assert.deepEqual([tab.scene.isResult, tab.position], [true, solved]);
  tab.press('another');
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
  assert.deepEqual([entryOf(alone).isHelped, entryOf(alone).isSeen], [undefined, undefined]);
  alone.press('again');
  assert.deepEqual([alone.scene.movesLeft, entryOf(alone).isSolved], [2, true]);
});

test('seeing the solution is not solving, and the puzzle can be tried again', () => {
  const tab = opened('#puzzle=quick');
  const start = tab.position;
  tab.press('solution');
  tab.settle();
  for (let step = 0; step < 9; step++) tab.press('later');
  assert.equal(tab.position.result, 1);
  assert.deepEqual([entryOf(tab).isSeen, entryOf(tab).isSolved], [true, undefined]);
  assert.deepEqual(tab.state.progress.days, []);
  tab.press('earlier');
  assert.equal(tab.position.result, 0);
  tab.press('again');
  assert.deepEqual(tab.position, start);
  solve(tab);
  assert.deepEqual([entryOf(tab).isSolved, tab.state.progress.days], [true, []]);
  tab.open('#puzzle=hard');
  tab.settle();
  solve(tab);
  assert.equal(tab.state.progress.days.length, 1);
});

test('a defence is solved by the one move that holds, and the tries are counted', () => {
  const tab = opened('#puzzle=106'); // O has taken a corner
  for (const cell of [0, 1, 4]) {
    assert.equal(tab.scene.isResult, undefined);
    tab.play(cell);
    tab.settle();
  }
  assert.deepEqual(entryOf(tab), { misses: 2, line: [4], isSolved: true });
});

test('a newcomer starts on rung 1, and Another is about as hard and not yet solved', () => {
  const tab = new Tab();
  tab.enter('puzzles');
  assert.equal(tab.hash, '#puzzle=1');
  for (const hash of ['#puzzle=quick', '#puzzle=hard']) {
    tab.open(hash);
    const { length, day } = tab.state.attempt.puzzle;
    for (let round = 0; round < 2; round++) {
      tab.settle();
      solve(tab);
      tab.press('another');
      assert.deepEqual([tab.state.attempt.puzzle.length, tab.canMove], [length, true]);
    }
    assert.deepEqual(
      tab.state.progress.days.map((each) => each.day),
      [day],
    );
  }
});

test('the released rungs and days keep their positions', () => {
  const days = Array.from({ length: 7 * 53 * 8 }, (_, day) => dailiesOf(engine, day)[0]);
  const keys = [...ladderOf(engine).slice(0, 102), ...days].map(({ key }) => key);
  assert.match(createHash('sha256').update(keys.join()).digest('hex'), /^e210fee430d5c2ad/);
  const today = localDate(Date.now()).day;
  assert.equal(opened('#puzzle=today').state.attempt.puzzle.key, dailiesOf(engine, today)[0].key);
});

/** Returns a function that sets the clock to noon on a day of January 2027. */
function januaryClock({ mock }) {
  const now = mock.method(Date, 'now');
  return (day) => now.mock.mockImplementation(() => new Date(2027, 0, day, 12).getTime());
}

function linkOfQuick() {
  const tab = opened('#puzzle=quick');
  tab.press('share');
  return tab.state.shareRequest.hash;
}

test("a friend's link to tomorrow's puzzle keeps the streak, and one to last week's does not", (t) => {
  const setDay = januaryClock(t);
  const [old, tomorrows] = [2, 5].map((day) => [setDay(day), linkOfQuick()][1]);
  setDay(4);
  const tab = opened('#puzzle=quick');
  solve(tab);
  for (const link of [tomorrows, old]) solve(opened(link, tab.browser));
  const { puzzle } = opened(old).state.attempt;
  assert.deepEqual([puzzle.day, puzzle.size], [localDate(Date.now()).day - 2, 'quick']);
  setDay(6);
  tab.reload();
  assert.equal(streakText(tab.state), '2 days in a row');
});

test('a day that an older release stored as solved, but never counted, counts on its day', (t) => {
  januaryClock(t)(5);
  const [{ key, day }] = dailiesOf(engine, localDate(Date.now()).day);
  const stored = { version: 1, puzzles: { [key]: { isSolved: true } }, days: [] };
  const tab = new Tab(createBrowser({ puzzles: JSON.stringify(stored) }));
  tab.enter('puzzles');
  assert.deepEqual([tab.scene.isResult, tab.state.progress.days[0].day], [true, day]);
});

test('a puzzle that is open at midnight can be found again, and the streak stays alive', (t) => {
  const setDay = januaryClock(t);
  setDay(4);
  const tab = opened('#puzzle=quick');
  solve(tab);
  setDay(5);
  tab.open('#puzzle=quick');
  const { key } = tab.state.attempt.puzzle;
  setDay(6);
  tab.enter('play');
  tab.enter('puzzles');
  assert.deepEqual([tab.state.attempt.puzzle.key, streakText(tab.state)], [key, '1 day in a row']);
  assert.equal(leftOver(engine, tab.state.progress, localDate(Date.now()).day).key, key);
  tab.reload();
  tab.settle();
  solve(tab);
  assert.equal(streakText(tab.state), '2 days in a row');
});

test('whatever is pressed, the board holds a line that wins in time', () => {
  const random = seeded(14);
  const tab = opened('#puzzle=25');
  const match = tab.browser.read('match');
  const presses = [
    () => tab.play(random(tab.position.marks.length)),
    () => tab.canMove && tab.play(engine.examine(tab.scene.round).cell),
    () => tab.answer(),
    () => tab.settle(),
    () => tab.press(['undo', 'later', 'hint', 'solution', 'again', 'again', 'another'][random(7)]),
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
  const link = tab.state.shareRequest.hash;
  assert.equal(opened(link).state.attempt.puzzle.rung, 40);
  for (let length = '#puzzle='.length; length < link.length; length++) {
    const cut = opened(link.slice(0, length));
    assert.deepEqual([cut.screen, Boolean(cut.notice)], ['play', true], link.slice(0, length));
  }
  for (const name of ['0', '115', '1.5', 'x', ''])
    assert.match(opened(`#puzzle=${name}`).notice, /rungs 1 to 114/);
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

test('progress with tries, a seen solution and a solved line opens whole', () => {
  const text = sample('puzzles-v1-tries.json');
  const tab = opened('#puzzle=1', createBrowser({ puzzles: text }));
  assert.deepEqual([tab.position.result, entryOf(tab).misses], [1, 2]);
  assert.deepEqual(tab.browser.read('puzzles'), JSON.parse(text));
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
