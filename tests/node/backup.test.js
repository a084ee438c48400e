import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeBackup } from '../../web/src/features/backup/file.js';
import { restoreFrom } from '../../web/src/features/backup/index.js';
import { join, restart } from '../../web/src/features/players/actions.js';
import { streakOf } from '../../web/src/features/puzzles/streak.js';
import { mutate, seeded } from '../support/random.js';
import { sample } from '../support/samples.js';
import { createBrowser, newTab, O_WINS, Tab, X_WINS } from '../support/tab.js';

const BACKUP = sample('backup-v1.json');
const storageOf = (tab) => Object.fromEntries(tab.browser.items);

function restoreTwice(tab, text) {
  tab.act(restoreFrom, text);
  const once = storageOf(tab);
  tab.act(restoreFrom, text);
  assert.deepEqual(storageOf(tab), once);
  assert.match(tab.notice, /was here already/);
}

test('a version 1 backup opens whole on a new phone, as other programs save it too', () => {
  const pretty = JSON.stringify(JSON.parse(BACKUP), null, 2).replaceAll('\n', '\r\n');
  for (const text of [BACKUP, pretty]) {
    const tab = new Tab();
    restoreTwice(tab, text);
    tab.reload();
    const { people, recent, series, puzzles } = JSON.parse(BACKUP);
    assert.deepEqual(['recent', 'puzzles'].map(tab.browser.read), [
      { ...recent, version: 4 },
      puzzles,
    ]);
    const named = (all) => all.map(({ id, name }) => `${id} ${name}`).sort();
    assert.deepEqual(named(tab.state.roster.people), named(people.people));
    const results = ({ pairings }) =>
      pairings.map(({ between, rounds }) => [between, Object.values(rounds)]);
    assert.deepEqual(results(tab.state.roster), results(people));
    assert.deepEqual(tab.state.series, [{ ...series.series[0], id: tab.state.series[0].id }]);
    assert.deepEqual(
      [tab.scene.round.names, tab.scene.score],
      [
        ['Маша', 'Ann'],
        [1, 4, 2],
      ],
    );
    assert.equal(streakOf(tab.state.progress, { day: 20812, zone: -60 }), 2);
  }
});

test('wins from two browsers add up, each of them once', () => {
  const [phone, laptop] = [newTab(), newTab()];
  phone.type('Ann', 'Bob');
  phone.play(...X_WINS); // and it is still on the board
  const first = writeBackup(phone.state);
  restoreTwice(phone, first);
  restoreTwice(laptop, first);
  for (const [tab, moves] of [
    [phone, X_WINS],
    [laptop, O_WINS],
  ]) {
    tab.newRound();
    tab.play(...moves);
  }
  laptop.rename(0, 'Anne');
  restoreTwice(phone, writeBackup(laptop.state));
  restoreTwice(laptop, writeBackup(phone.state));
  restoreTwice(laptop, first);
  for (const { scene } of [phone, laptop])
    assert.deepEqual(
      [scene.round.names, scene.score],
      [
        ['Anne', 'Bob'],
        [2, 1, 0],
      ],
    );
});

test('a backup does not bring back a score that was restarted', () => {
  const tab = newTab();
  tab.play(...X_WINS);
  const backup = writeBackup(tab.state);
  tab.act(restart, tab.scene.round);
  tab.play(...X_WINS);
  restoreTwice(tab, backup);
  assert.deepEqual(tab.scene.score, [1, 0, 0]);
});

test('two streaks join, a day off still breaks one, and a solved puzzle stays solved', () => {
  const withDays = (days, entry) => {
    const json = { version: 1, puzzles: { p: entry }, days: days.map((day) => ({ day, zone: 0 })) };
    return new Tab(createBrowser({ puzzles: JSON.stringify(json) }));
  };
  const tab = withDays([1, 5, 7], { isHelped: true, line: [1] });
  restoreTwice(tab, writeBackup(withDays([2, 4, 6], { isSolved: true }).state));
  assert.equal(streakOf(tab.state.progress, { day: 7, zone: 0 }), 4);
  assert.deepEqual(tab.state.progress.puzzles, { p: { isSolved: true } });
});

test('a file that is not a whole backup is refused whole, with the cause', () => {
  const { series, ...incomplete } = JSON.parse(BACKUP);
  for (const [text, cause] of [
    ['', /not a backup/],
    ['null', /not a backup/],
    [sample('save-v1.json'), /not a backup/],
    [BACKUP.slice(0, -40), /damaged/],
    [BACKUP.replace('[0,3,1,4,2]', '[0,0]'), /damaged/],
    [JSON.stringify(incomplete), /damaged/],
    [BACKUP.replace('"version":1', '"version":2'), /newer version/],
    [BACKUP.replace('"version":2', '"version":9'), /newer version/],
  ]) {
    const tab = new Tab();
    const before = storageOf(tab);
    tab.act(restoreFrom, text);
    assert.match(tab.notice, cause);
    assert.deepEqual(storageOf(tab), before);
  }
});

test('a mutated backup is refused, or leaves storage that opens', () => {
  const random = seeded(5);
  let restored = 0;
  for (let round = 0; round < 1500; round++) {
    const tab = new Tab();
    tab.act(restoreFrom, mutate(BACKUP, ['null', '-1', '1e99', '"1"', '[]', '{}', '9'], random));
    restored += /Added/.test(tab.notice);
    tab.reload();
    assert.equal(tab.notice, undefined);
  }
  assert.ok(restored > 30);
});

test('a restore that the browser cannot keep says so', () => {
  const tab = new Tab();
  tab.browser.fullFor = /recent/;
  tab.act(restoreFrom, BACKUP);
  assert.match(tab.notice, /no room/);
});

/** A browser in which two people have played these rounds. */
function afterRounds(names, ...rounds) {
  const tab = newTab();
  tab.type(...names);
  for (const moves of rounds) {
    tab.play(...moves);
    tab.press('continue');
  }
  return tab;
}

test('people match by name, and guests by seat, and the page says what was added', () => {
  for (const names of [['Ann', 'Bob'], []]) {
    const backup = writeBackup(afterRounds(names, X_WINS, X_WINS, O_WINS).state);
    const tab = afterRounds(
      names.map((name) => name.toUpperCase()),
      O_WINS,
    );
    tab.act(restoreFrom, backup);
    assert.equal(tab.notice, 'Added from the backup: 3 results and 3 games.');
    assert.deepEqual([tab.scene.score, tab.state.roster.people.length], [[2, 2, 0], names.length]);
    tab.rename(0, 'Anna');
    tab.act(restoreFrom, backup);
    assert.deepEqual([tab.scene.round.names[0], tab.scene.score], ['Anna', [2, 2, 0]]);
  }
});

test('two who were joined here are parted again only by a round between them', () => {
  const phone = afterRounds(['Bob', 'Tom'], X_WINS);
  phone.type('Rob');
  const laptop = newTab();
  laptop.act(restoreFrom, writeBackup(phone.state));
  const [bob, , rob] = phone.state.roster.people.map(({ id }) => id);
  phone.act(join, rob, bob);
  restoreTwice(phone, writeBackup(laptop.state));
  assert.equal(phone.state.roster.people.length, 2);
  laptop.type('Rob', 'Bob');
  laptop.play(...X_WINS);
  restoreTwice(phone, writeBackup(laptop.state));
  phone.type('Rob', 'Bob');
  assert.deepEqual(phone.scene.score, [1, 0, 0]);
});

test('600 games on top of 600 are all kept', () => {
  const [ours, theirs] = [0, 600].map((from) => {
    const { round } = afterRounds([], X_WINS).state.recent[0];
    const games = Array.from({ length: 600 }, (_, index) => ({
      kind: 'match',
      round: { ...round, seed: from + index + 1 },
      date: from + index,
    }));
    return new Tab(createBrowser({ recent: JSON.stringify({ version: 3, games }) }));
  });
  restoreTwice(ours, writeBackup(theirs.state));
  assert.equal(ours.browser.read('recent').games.length, 1200);
});
