// Thousands of random joins, removals, restarts and restores, in a small storage, against a plain log
// of who won what. No win is lost, doubled or moved unless the player said so.
//
// The log knows a person by the number in their name, which renaming keeps, and never by the page's ids.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeBackup } from '../../web/src/features/backup/file.js';
import { restoreFrom } from '../../web/src/features/backup/index.js';
import {
  join,
  remove,
  rename,
  restart,
  seatPerson,
} from '../../web/src/features/players/actions.js';
import { openRecord } from '../../web/src/features/records/record.js';
import { seeded } from '../support/random.js';
import { newTab, O_WINS, X_WINS } from '../support/tab.js';

const numberIn = (name) => Number.parseInt(name, 10);

/** Each round that counts in storage, by its key: its winner's number, and then its loser's. */
function storedWins(browser) {
  const { people, pairings, restarted } = browser.read('people');
  const numberOf = (id) => numberIn(people.find((person) => person.id === id).name);
  const wins = pairings.flatMap(({ between, rounds }) =>
    Object.entries(rounds).map(([key, score]) => [
      key,
      (score[0] ? between : [...between].reverse()).map(numberOf),
    ]),
  );
  assert.equal(new Map(wins).size, wins.length, 'a win was doubled');
  return new Map(wins.filter(([key]) => !restarted.includes(key)));
}

function playAtRandom(context, seed) {
  const random = seeded(seed);
  let time = 1.8e12;
  context.mock.method(Math, 'random', () => random(2 ** 31) / 2 ** 31);
  context.mock.method(Date, 'now', () => time++);
  const pick = (list) => list[random(list.length)];
  const tab = newTab();
  tab.browser.quota = 100000;
  let newest = 0;
  let log = new Map();
  const restarted = new Set();
  const backups = [];
  /** For each number, all those that the player has said are the same person. */
  const same = new Map();
  const isSame = (one, other) => one === other || same.get(one)?.has(other);
  const someone = () => pick(tab.state.roster.people);
  const keysOf = (...names) =>
    [...storedWins(tab.browser)].flatMap(([key, both]) =>
      names.every((name) => both.includes(numberIn(name))) ? key : [],
    );

  const actions = {
    win() {
      const { names, seed: key } = tab.scene.round;
      const moves = pick([X_WINS, O_WINS]);
      tab.play(...moves);
      tab.press('continue');
      log.set(key.toString(36), (moves === X_WINS ? names : [...names].reverse()).map(numberIn));
    },
    seat: () => tab.act(seatPerson, random(2), someone().id),
    add: () => tab.type(undefined, `${++newest}`),
    rename() {
      const { id, name } = someone();
      tab.act(rename, id, `${name}a`);
    },
    join() {
      const [one, other] = [someone(), someone()];
      if (one === other) return;
      tab.act(join, one.id, other.id);
      if (tab.state.roster.people.includes(one)) return;
      const all = new Set(
        [one, other].flatMap(({ name }) => [...(same.get(numberIn(name)) ?? [numberIn(name)])]),
      );
      for (const number of all) same.set(number, all);
    },
    remove() {
      const { id } = someone();
      for (const { between, rounds } of tab.browser.read('people').pairings)
        if (between.includes(id)) for (const key of Object.keys(rounds)) log.delete(key);
      tab.act(remove, id);
    },
    restart() {
      for (const key of keysOf(...tab.scene.round.names)) restarted.add(key);
      tab.act(restart, tab.scene.round);
    },
    backUp: () => backups.push({ text: writeBackup(tab.state), log: new Map(log) }),
    restore() {
      const backup = pick(backups);
      if (!backup) return;
      tab.act(restoreFrom, backup.text);
      log = new Map([...backup.log, ...log]);
    },
    look() {
      const record = `(;GM[4];B[hh]C[${'a'.repeat(random(40000))}])`;
      tab.act((state) => openRecord(state, record).change);
      tab.open('');
    },
    reload: () => tab.reload(),
  };
  const names = [...Object.keys(actions), 'win', 'win', 'win', 'seat', 'seat', 'add', 'join'];
  for (let step = 0; step < 250; step++) {
    // The log is of people with names, so a guest gets one before anything is played.
    for (const seat of [0, 1]) if (!tab.scene.round.names[seat]) tab.rename(seat, `${++newest}`);
    const name = pick(names);
    actions[name]();
    const where = `seed ${seed}, step ${step}, ${name}`;
    const stored = storedWins(tab.browser);
    const counted = [...log].filter(([key]) => !restarted.has(key));
    assert.deepEqual([...stored.keys()].sort(), counted.map(([key]) => key).sort(), where);
    for (const [key, both] of counted)
      assert.ok(
        both.every((number, index) => isSame(number, stored.get(key)[index])),
        `${where}: a win moved`,
      );
  }
  context.mock.restoreAll();
  return [log.size, same.size, restarted.size];
}

test('no win is lost, doubled or moved unless the player said so', (context) => {
  const totals = [1, 2, 3, 4, 5, 6].map((seed) => playAtRandom(context, seed));
  for (const kind of [0, 1, 2])
    assert.ok(
      totals.reduce((sum, total) => sum + total[kind], 0) > 20,
      'the checks had work to do',
    );
});
