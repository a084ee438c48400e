// What any release stored opens whole, and nothing that is stored is lost.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../../web/src/features/players/actions.js';
import { resume } from '../../web/src/features/recent/actions.js';
import { openRecord } from '../../web/src/features/records/record.js';
import { recentWithRound, setUp } from '../../web/src/model/changes.js';
import { readStored } from '../../web/src/model/schema.js';
import { FORMATS } from '../../web/src/shell/tab-sync.js';
import { engine } from '../support/engine.js';
import { mutate, seeded } from '../support/random.js';
import { sample } from '../support/samples.js';
import { createBrowser, newTab, PREFIX, Tab, X_WINS } from '../support/tab.js';

const RELEASE_2 = { match: sample('save-v1.json'), recent: sample('recent-v1.json') };
const PRESENT = {
  match: sample('save-v2.json'),
  recent: sample('recent-v2.json'),
  people: sample('people-v1.json'),
  series: sample('series-v1.json'),
  puzzles: sample('puzzles-v1.json'),
};
const tabOn = (stored) => new Tab(createBrowser(stored));

function scoresOf(tab) {
  const opponents = Object.keys(JSON.parse(RELEASE_2.match).scores);
  return Object.fromEntries(
    opponents.map((opponent) => {
      tab.act(setUp, { opponent });
      return [opponent, tab.scene.score];
    }),
  );
}

test('a version 1 save opens whole, even if the first try to store it anew fails half way', () => {
  const browser = createBrowser(RELEASE_2);
  browser.fullFor = /match/;
  const tab = new Tab(browser);
  browser.fullFor = undefined;
  for (const _ of [1, 2]) tab.reload();
  const { round, firstRule, begun } = tab.state.match;
  const { people, ...rest } = round;
  assert.deepEqual(rest, {
    ...{ rows: 4, columns: 5, run: 4, first: 1, moves: [6, 7], undone: [11, 12] },
    ...{ names: ['Ann', 'Маша'], opponent: 'hard', side: 1, seed: 12345 },
  });
  assert.deepEqual([firstRule, begun, tab.notice], ['alternate', true, undefined]);
  assert.deepEqual(scoresOf(tab), JSON.parse(RELEASE_2.match).scores);
  assert.deepEqual([browser.read('match').version, tab.state.series.length], [4, 1]);
});

test("a version 1 save's scores against the computer go to the name that they were shown under", () => {
  const tab = tabOn({ match: RELEASE_2.match.replace('"side":1', '"side":2') });
  assert.deepEqual([tab.scene.round.names[1], tab.scene.score], ['Маша', [4, 1, 7]]);
});

test('a version 1 list of recent games opens whole, its game by link as a series', () => {
  const [link, trial, match] = JSON.parse(RELEASE_2.recent).games;
  const tab = tabOn({ recent: RELEASE_2.recent });
  tab.reload();
  const [{ id, ...series }] = tab.state.series;
  assert.deepEqual([series, tab.state.recent[0], tab.state.recent.length], [link, trial, 2]);
  tab.act(resume, tab.state.recent[1]);
  const { people, ...round } = tab.scene.round;
  assert.deepEqual([round, tab.state.recent[1].date], [match.round, match.date]);
});

test('a nameless round of version 1 is resumed for those who play now', () => {
  const [recent, match] = [RELEASE_2.recent, RELEASE_2.match].map((text) =>
    text.replaceAll('"Ann","Маша"', '"",""'),
  );
  const tab = tabOn({ recent, match: match.replace('12345', '99') });
  tab.act(resume, tab.state.recent[1]);
  assert.deepEqual([tab.scene.round.seed, tab.scene.score], [12345, [1, 4, 7]]);
});

test('the formats from before the new games open whole, and are written back with a new version', () => {
  const tab = tabOn(PRESENT);
  for (const [field, { key, version, write, isOptional }] of Object.entries(FORMATS)) {
    if (isOptional || key === 'people') continue; // The scores below show that the people are whole.
    const { showValues, ...stored } = JSON.parse(PRESENT[key]); // Analysis has replaced that switch
    assert.deepEqual({ version, ...write(tab.state[field], {}) }, { ...stored, version });
  }
  assert.deepEqual(
    [tab.scene.round.names, tab.scene.round.moves, tab.scene.score],
    [['Маша', 'Ann'], [4], [1, 4, 2]],
  );
  assert.deepEqual(scoresOf(tab).hard, [1, 4, 7]);
  assert.deepEqual(
    tab.state.series.map(({ score }) => score),
    [[1, 0, 2]],
  );
});

test('a save that cannot be trusted is told from a newer one', () => {
  const read = (text) => readStored(FORMATS.match, engine, text);
  const damaged = [
    '',
    'null',
    '[]',
    '{"version":1}',
    '{"version":2}',
    RELEASE_2.match.slice(0, -9),
  ];
  for (const [good, bad] of [
    ['[6,7]', '[6,6]'],
    ['[11,12]', '[11,20]'],
    ['"rows":4', '"rows":4.5'],
    ['"rows":4', '"rows":4294967300'],
    ['[3,1,2]', '[3,-1,2]'],
  ])
    damaged.push(RELEASE_2.match.replace(good, bad));
  for (const text of damaged) assert.equal(read(text), 'damaged', text);
  assert.equal(read('{"version":5}'), 'newer');
});

test('what a newer version stored is never overwritten', () => {
  const newer = Object.fromEntries(Object.keys(PRESENT).map((key) => [key, '{"version":99}']));
  const tab = newTab(createBrowser(newer));
  tab.play(...X_WINS);
  tab.press('continue');
  tab.reload();
  assert.deepEqual([tab.scene.score, tab.state.recent.length], [[1, 0, 0], 1]);
  for (const key of Object.keys(newer)) assert.deepEqual(tab.browser.read(key), { version: 99 });
});

test('an unreadable entry is skipped, and stays in storage', () => {
  for (const [good, bad] of [
    ['[6,7]', '[6,6]'],
    ['"trial"', '"other"'],
    ['[1,0,2]', '[1]'],
    ['"date":1', '"date":1e30,"x":1'],
  ]) {
    const recent = RELEASE_2.recent.replace(good, bad);
    const tab = newTab(createBrowser({ recent }));
    tab.play(4);
    tab.newRound();
    tab.reload();
    assert.equal(tab.state.recent.length + tab.state.series.length, 3, bad);
    const skipped = tab.browser.read('recent').games.at(-1);
    assert.ok(JSON.stringify(skipped).replace('e+', 'e').includes(bad.split(',"x"')[0]), bad);
  }
  const lists = { people: ['people', 'pairings'], series: ['series'], puzzles: ['days'] };
  for (const [key, names] of Object.entries(lists)) {
    for (const name of names) {
      const json = JSON.parse(key === 'people' ? sample('people-v3.json') : PRESENT[key]);
      const text = JSON.stringify({ ...json, [name]: [null, ...json[name]] });
      const [field, format] = Object.entries(FORMATS).find(([, each]) => each.key === key);
      const tab = tabOn({ [key]: text });
      assert.deepEqual(format.write(tab.state[field], {})[name], json[name]);
      tab.act((now) => ({ [field]: structuredClone(now[field]) }));
      assert.deepEqual(tab.browser.read(key)[name], [...json[name], null]);
    }
  }
});

test('with no room for the scores, the match keeps the win that they lack', () => {
  const tab = newTab();
  tab.play(...X_WINS);
  tab.browser.fullFor = /people/;
  tab.newRound();
  assert.equal(tab.state.storageFault, 'storageFull');
  tab.reload();
  assert.deepEqual([tab.scene.round.moves, tab.scene.score], [X_WINS, [1, 0, 0]]);
});

test('with no room for the list, the score, the board and an unfinished round are still saved', () => {
  const tab = newTab();
  tab.browser.fullFor = /recent/;
  for (const moves of [X_WINS, [8]]) {
    tab.play(...moves);
    tab.newRound();
  }
  tab.play(4);
  tab.reload();
  assert.deepEqual([tab.scene.round.moves, tab.scene.score], [[4], [1, 0, 0]]);
  assert.deepEqual(tab.state.recent[0].round.moves, [8]);
});

const look = (tab, text) => tab.act((state) => openRecord(state, text).change);
const longRecord = (index) => `(;GM[4]SZ[15];B[hh]C[${index} ${'a'.repeat(63000)}];W[hi])`;

test('records that were only looked at push nothing out, and are the first to go', () => {
  const tab = newTab();
  tab.play(4);
  tab.newRound();
  for (let index = 0; index < 100; index++) look(tab, `[Black "${index}"] h8 h9`);
  assert.deepEqual([tab.state.recent.length, tab.state.viewed.length], [1, 5]);

  tab.browser.quota = 200000;
  for (let index = 0; index < 8; index++) look(tab, longRecord(index));
  assert.equal(tab.state.storageFault, undefined);
  tab.act(() => ({ program: { code: 'b'.repeat(150000), step: 0 } }));
  tab.reload();
  assert.deepEqual(
    [tab.state.program.code.length, tab.state.viewed, tab.state.recent.length],
    [150000, [], 1],
  );
});

test('when other work has filled the storage, a win and the board are still saved', () => {
  const tab = newTab();
  const used = () => [...tab.browser.items.values()].join('').length;
  tab.browser.quota = used() + 1000;
  for (let length = 0; !tab.state.storageFault; length += 10)
    tab.act(() => ({ program: { code: 'b'.repeat(length), step: 0 } }));
  for (let round = 0; round < 20; round++) {
    tab.play(...X_WINS);
    tab.press('continue');
  }
  tab.play(4);
  tab.reload();
  assert.deepEqual(
    [tab.scene.score, tab.scene.round.moves, tab.state.recent.length],
    [[20, 0, 0], [4], 20],
  );
});

test('release 3 opens whole: namesakes, the nameless, Exactly five and records', () => {
  const stored = {
    people: sample('people-v2-namesakes.json'),
    recent: sample('recent-v2-record.json'),
  };
  const match = JSON.parse(sample('save-v3.json'));
  const pair = ['nameless1', 'nameless2'];
  const round = {
    ...match.round,
    variant: undefined,
    rows: 3,
    columns: 3,
    moves: [],
    names: ['', ''],
    people: pair,
  };
  const tab = tabOn({ ...stored, match: JSON.stringify({ ...match, round, pair, lone: pair[0] }) });
  tab.reload();
  assert.deepEqual(
    [tab.scene.round.people, tab.scene.score],
    [
      ['guest1', 'guest2'],
      [0, 1, 0],
    ],
  );
  assert.deepEqual(
    tab.state.roster.people.map(({ name }) => name),
    ['Ann', 'Bob', 'ann (2)'],
  );
  assert.deepEqual([tab.state.recent.length, tab.state.viewed.length], [0, 1]);
  tab.type('Ann', 'Bob');
  assert.deepEqual(tab.scene.score, [1, 0, 0]);
  tab.act(setUp, { rows: 15, columns: 15, run: 5 });
  assert.deepEqual(tab.scene.score, [0, 0, 1]);
  tab.act(join, 'c', 'a');
  assert.deepEqual(tab.scene.score, [1, 0, 1]);
});

test('the present formats open as they are', () => {
  const stored = {
    people: 'people-v3',
    recent: 'recent-v4',
    viewed: 'viewed-v1',
    match: 'save-v4',
  };
  const texts = Object.entries(stored).map(([key, name]) => [key, sample(`${name}.json`)]);
  const tab = tabOn(Object.fromEntries(texts));
  for (const [key, text] of texts) assert.deepEqual(tab.browser.read(key), JSON.parse(text));
  assert.deepEqual(
    [tab.scene.round.names, tab.scene.score],
    [
      ['Ann', 'Bob'],
      [0, 1, 0],
    ],
  );
  assert.deepEqual([tab.state.recent.length, tab.state.viewed.length], [2, 1]);
});

test('what one tab could not save outlasts what another could', () => {
  const first = newTab();
  const second = new Tab(first.browser);
  first.browser.fullFor = /./;
  first.play(...X_WINS);
  first.press('continue');
  first.play(8);
  first.browser.fullFor = undefined;
  second.newRound();
  second.play(...X_WINS);
  for (const tab of [first, second]) tab.app.refresh();
  assert.deepEqual([second.scene.score, recentWithRound(second.state).length], [[2, 0, 0], 3]);
});

test('a preference follows to another tab, and outlasts storage that is blocked', () => {
  const first = new Tab();
  const second = new Tab(first.browser);
  const prefer = (tab, choice) =>
    tab.act(({ preferences }) => ({ preferences: { ...preferences, ...choice } }));
  prefer(first, { sound: 'off' });
  first.browser.fullFor = /./;
  prefer(second, { coordinates: 'h8' });
  second.app.refresh();
  assert.deepEqual(
    [second.state.preferences.sound, second.state.preferences.coordinates],
    ['off', 'h8'],
  );
});

test('whatever is stored, mutated, is set aside or can be played, and is not erased', () => {
  const random = seeded(3);
  const scraps = ['null', '-1', '1e99', '0.5', '"1"', '[]', '{}', '9', ',', 'true'];
  const seen = { opened: 0, setAside: 0 };
  for (let round = 0; round < 4000; round++) {
    const stored = round % 2 ? RELEASE_2 : PRESENT;
    const key = Object.keys(stored)[random(Object.keys(stored).length)];
    const text = mutate(stored[key], scraps, random);
    const { browser, notice, position, scene } = tabOn({ ...stored, [key]: text });
    seen[notice ? 'setAside' : 'opened']++;
    if (notice) assert.equal(browser.getItem(PREFIX + key), text);
    assert.equal(position.marks.filter(Boolean).length, scene.round.moves.length);
    assert.ok(scene.score.every(Number.isSafeInteger));
  }
  assert.ok(seen.opened > 100 && seen.setAside > 100);
});

test('what an older tab saved apart is merged in, once', () => {
  const old = { match: 'save-v3.json', recent: 'recent-v3.json', people: 'people-v2.json' };
  const stored = Object.entries(old).map(([key, file]) => [key, sample(file)]);
  const expected = tabOn(Object.fromEntries(stored)).state;
  const tab = newTab();
  tab.play(4);
  for (const [key, text] of stored) tab.browser.items.set(`${PREFIX}${key}-2`, text);
  tab.reload();
  const namesIn = ({ roster }) => roster.people.map(({ name }) => name).sort();
  assert.ok(namesIn(expected).length > 0);
  assert.deepEqual(namesIn(tab.state), namesIn(expected));
  assert.deepEqual(tab.scene.round.moves, [4]);
  assert.equal(recentWithRound(tab.state).length, recentWithRound(expected).length + 1);
  assert.deepEqual(
    [...tab.browser.items.keys()].filter((key) => key.endsWith('-2')),
    [],
  );
});
