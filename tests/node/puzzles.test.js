import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { openDay } from '../../web/src/features/puzzles/calendar.js';
import { dailiesOf, ladderOf, leftOver } from '../../web/src/features/puzzles/collection.js';
import { PROGRESS_FORMAT } from '../../web/src/features/puzzles/format.js';
import { localDate } from '../../web/src/features/puzzles/progress.js';
import { figuresOf, standingOfDay } from '../../web/src/features/puzzles/record.js';
import { bestRunOf, streakOf } from '../../web/src/features/puzzles/streak.js';
import { pressBeside } from '../../web/src/features/puzzles/view.js';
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
      tab.act(pressBeside);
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
  assert.equal(figuresOf(tab.state).streak, 2);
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
  assert.deepEqual([tab.state.attempt.puzzle.key, figuresOf(tab.state).streak], [key, 1]);
  assert.equal(leftOver(engine, tab.state.progress, localDate(Date.now()).day).key, key);
  tab.reload();
  tab.settle();
  solve(tab);
  assert.equal(figuresOf(tab.state).streak, 2);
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
  for (const name of ['0', '159', '1.5', 'x', ''])
    assert.match(opened(`#puzzle=${name}`).notice, /rungs 1 to 158/);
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

test('a streak outlasts midnight and a journey, but not a day off', () => {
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
  assert.equal(streak([1, 2, 400], 3), 2);
  assert.equal(streak([1, 2, 400, 4], 4), 1);
  assert.equal(streak([1, 2, 5, 4, 7], 7), 1);
  assert.equal(streak([2, 1, 3], 3), 3);
});

test('the streak and the best run agree with a plain calendar, in whatever order days were solved', () => {
  const random = seeded(42);
  for (let history = 0; history < 500; history++) {
    const today = 1 + random(30);
    const calendar = Array.from({ length: today + 1 }, () => (random(4) ? 'x' : ' ')).join('');
    const days = [];
    for (const [day, sign] of [...calendar].entries())
      if (sign === 'x') days.splice(random(days.length + 1), 0, { day, zone: -60 * random(2) });
    const runs = calendar.replace(/ $/, '').split(' ');
    assert.deepEqual(
      [streakOf({ days }, { day: today, zone: 0 }), bestRunOf({ days })],
      [runs.at(-1).length, Math.max(...runs.map(({ length }) => length))],
      calendar,
    );
  }
});

test('a past day fills its place in the calendar, and mends no streak', (t) => {
  const setDay = januaryClock(t);
  const browser = createBrowser();
  for (const day of [4, 5, 7]) {
    setDay(day);
    solve(opened('#puzzle=quick', browser));
  }
  const tab = opened('#puzzle=quick', browser);
  const missed = localDate(Date.now()).day - 1;
  tab.act(openDay, missed);
  tab.settle();
  tab.press('hint');
  solve(tab);
  assert.deepEqual(standingOfDay(tab.state, missed), {
    isSolved: true,
    isHelped: true,
    isLate: true,
  });
  assert.deepEqual(figuresOf(tab.state), { streak: 1, best: 2, total: 4 });
  tab.act(openDay, missed);
  assert.deepEqual([tab.state.attempt.puzzle.day, tab.state.attempt.puzzle.size], [missed, 'hard']);
});

test('a hint shows in the result, and so does a wrong move that was undone or left in time', () => {
  for (const [wayOut, expected] of [
    [(tab) => tab.press('undo'), '❌✅ Solved on the second try'],
    [(tab) => tab.reload(), '❌✅ Solved on the second try'],
    [(tab) => [tab.settle(), tab.press('hint')], '❌💡✅ Solved with a hint, in 2 tries'],
  ]) {
    const tab = opened('#puzzle=13');
    const key = engine.examine(tab.scene.round).cell;
    tab.play(key);
    tab.press('undo');
    tab.play(tab.scene.board.legal.find((cell) => cell !== key));
    wayOut(tab);
    tab.settle();
    solve(tab);
    tab.act(pressBeside);
    assert.equal(tab.state.shareRequest.text.split('\n').at(-1), expected);
    assert.ok(expected.endsWith(tab.scene.status.headline[0]));
  }
});

test('Solution asks first only while the puzzle can count, and no card promises what is lost', () => {
  const asks = ({ scene }) => Boolean(scene.tools.find(({ id }) => id === 'solution').question);
  const browser = createBrowser();
  const remarks = ['quick', 'hard'].map((size) => {
    const tab = opened(`#puzzle=${size}`, browser);
    assert.equal(asks(tab), true);
    tab.press('solution');
    tab.press('again');
    assert.equal(asks(tab), false);
    solve(tab);
    return tab.scene.status.subline;
  });
  assert.match(remarks.join('|'), /can still keep your streak.\|You saw both solutions/);
  const regular = opened('#puzzle=quick');
  solve(regular);
  assert.deepEqual([opened('#puzzle=hard', regular.browser), opened('#puzzle=1')].map(asks), [
    false,
    false,
  ]);
});

test("yesterday's open puzzle and today's lead to each other", (t) => {
  const setDay = januaryClock(t);
  for (const order of [
    ['today', 'yesterday'],
    ['yesterday', 'today'],
  ]) {
    setDay(4);
    const { browser } = opened('#puzzle=quick');
    setDay(5);
    const tab = opened('#puzzle=quick', browser);
    if (order[0] === 'yesterday') tab.press('go-day');
    tab.settle();
    solve(tab);
    assert.match(tab.scene.offer.label, new RegExp(` ${order[1]}'s`));
    tab.press('go-day');
    tab.settle();
    solve(tab);
    assert.deepEqual([figuresOf(tab.state).streak, tab.scene.offer], [2, undefined]);
  }
});

test('a result always stands over the solved position, and Solution leads back to it', () => {
  const tab = opened('#puzzle=13');
  const other = opened('#puzzle=13', tab.browser);
  solve(tab);
  other.app.refresh();
  assert.deepEqual([other.scene.isResult, other.position], [true, tab.position]);
  other.press('solution');
  assert.equal(other.scene.next.id, 'another');
  other.act(pressBeside);
  assert.deepEqual([other.scene.isResult, other.position], [true, tab.position]);
  const old = opened('#puzzle=1', createBrowser({ puzzles: sample('puzzles-v1.json') }));
  assert.deepEqual([old.scene.isResult, old.position.result], [true, 1]);
});

test('in every classic puzzle, a hint lights the marks that it speaks of', () => {
  const days = Array.from({ length: 7 * 53 }, (_, day) => dailiesOf(engine, day)).flat();
  for (const { game, key } of [...ladderOf(engine).slice(0, 114), ...days]) {
    const { idea, concerned, cell } = engine.examine(game);
    const { marks } = engine.read(game);
    const owner = ['attackingBlock', 'defence'].includes(idea) ? 2 : 1;
    assert.ok(concerned.length > 0 || idea === 'defence' || idea === 'quiet', key);
    for (const lit of concerned) {
      const down = Math.abs(Math.floor(lit / game.columns) - Math.floor(cell / game.columns));
      const across = Math.abs((lit % game.columns) - (cell % game.columns));
      assert.deepEqual([marks[lit], !down || !across || down === across], [owner, true], key);
    }
    if (idea === 'attackingBlock') assert.equal(concerned.length, game.run - 1, key);
  }
});

const FEBRUARY = Date.UTC(2027, 1, 1) / 86400000;
const yearFrom = (first) =>
  Array.from({ length: 7 * 53 }, (_, day) => dailiesOf(engine, first + day)).flat();
const ofOtherGames = (puzzles) => puzzles.filter(({ game }) => game.variant);

test('the other games take their places from 1 February 2027, and keep their positions', () => {
  assert.deepEqual(ofOtherGames(yearFrom(FEBRUARY - 7 * 53)), []);
  const puzzles = ofOtherGames([...ladderOf(engine), ...yearFrom(FEBRUARY)]);
  assert.deepEqual([puzzles[0].rung, puzzles.length], [115, 44 + 3 * 53]);
  const keys = puzzles.map(({ key }) => key).join();
  assert.match(createHash('sha256').update(keys).digest('hex'), /^2277c75729ceb681/);
});

test('in every puzzle of the other games, a hint lights the marks that it speaks of', () => {
  for (const { game, key } of ofOtherGames([...ladderOf(engine), ...yearFrom(FEBRUARY)])) {
    const { idea, concerned, cell } = engine.examine(game);
    const { marks, boards } = engine.read(game);
    const isSpokenOf = {
      theirMarkGoes: (lit) => marks[lit] === 2,
      ownMarkGoes: (lit) =>
        marks[lit] === 1 && lit === game.moves.slice(-6).find((each) => marks[each] === 1),
      takingBoard: (lit) => marks[lit] === 1 && boards.homes[lit] === boards.homes[cell],
      givingBoard: (lit) => marks[lit] === 2 && boards.homes[lit] === boards.targets[cell],
    }[idea];
    assert.ok(
      ['sendingThem', 'freeMove'].includes(idea)
        ? !concerned.length
        : concerned.length && concerned.every(isSpokenOf),
      key,
    );
  }
});

test('a rung of each new chapter has a solution of its length, is solved, and is found by its link', () => {
  const lasts = new Map(ofOtherGames(ladderOf(engine)).map((rung) => [rung.chapter, rung]));
  assert.equal(lasts.size, 5);
  for (const { rung, length } of lasts.values()) {
    const tab = opened(`#puzzle=${rung}`);
    tab.press('solution');
    tab.settle();
    assert.equal(tab.scene.status.subline, `Move 1 of ${2 * length - 1}`);
    tab.press('again');
    solve(tab);
    tab.act(pressBeside);
    const again = opened(tab.state.shareRequest.hash, tab.browser);
    assert.deepEqual([again.state.attempt.puzzle.rung, again.position.result], [rung, 1]);
  }
});

test('the same marks in another order are another puzzle, and such progress opens whole', () => {
  const text = sample('puzzles-v1-games.json');
  const browser = createBrowser({ puzzles: text });
  for (const rung of [115, 131])
    assert.equal(opened(`#puzzle=${rung}`, browser).position.result, 1);
  assert.deepEqual(browser.read('puzzles'), JSON.parse(text));
  const [one, other] = ['b2,a1,a0,c2,b1,c0', 'a0,a1,b2,c2,b1,c0'].map(
    (moves) => opened(`#puzzle=shared&board=vanishing&moves=${moves}`).state.attempt.puzzle,
  );
  assert.deepEqual([one.picture === other.picture, one.key === other.key], [true, false]);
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

test('a Vanishing puzzle shows the order in which its marks were placed', () => {
  const tab = new Tab();
  tab.open('#puzzle=130');
  tab.settle();
  assert.deepEqual(tab.scene.board.numbered, tab.scene.round.moves.slice(-6));
});
