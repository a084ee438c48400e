// One family in two browsers, with backups going between them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeBackup } from '../../web/src/features/backup/file.js';
import { restoreFrom } from '../../web/src/features/backup/index.js';
import { restart, seatName } from '../../web/src/features/players/actions.js';
import { newTab, X_WINS } from '../support/tab.js';

function named() {
  const tab = newTab();
  tab.type('Ann', 'Bob');
  return tab;
}

test('a round that was undone and ended otherwise counts as it ended last, in any order', (t) => {
  let time = 1e12;
  t.mock.method(Date, 'now', () => time++);
  const tab = named();
  tab.play(...X_WINS);
  const early = writeBackup(tab.state);
  tab.press('undo');
  tab.play(8, 5);
  const late = writeBackup(tab.state);
  for (const backups of [
    [early, late, early],
    [late, early, late],
  ]) {
    const other = newTab();
    for (const backup of backups) other.act(restoreFrom, backup);
    assert.deepEqual(other.scene.score, [0, 1, 0]);
    assert.deepEqual(
      other.state.recent.map(({ kind }) => kind),
      ['match', 'trial'],
    );
  }
});

test('the round on the board stays as it is, and its other ending is kept beside it', () => {
  const [tab, copy] = [named(), newTab()];
  tab.play(0, 3, 1, 4);
  for (const [key, text] of tab.browser.items) copy.browser.items.set(key, text);
  copy.reload();
  tab.play(2);
  copy.play(8, 5);
  for (const _ of [1, 2]) copy.act(restoreFrom, writeBackup(tab.state));
  assert.deepEqual(copy.scene.score, [0, 1, 0]);
  assert.deepEqual(
    copy.state.recent.map(({ round }) => round.moves),
    [X_WINS],
  );
});

test("a guest's win that was claimed in one browser goes to that person in the other", () => {
  const [tab, other] = [newTab(), newTab()];
  tab.play(...X_WINS);
  tab.newRound();
  other.act(restoreFrom, writeBackup(tab.state));
  tab.act(seatName, 0, 'Mum', true);
  other.act(restoreFrom, writeBackup(tab.state));
  assert.deepEqual([other.scene.round.names[0], other.scene.score], ['Mum', [1, 0, 0]]);
});

test('a restore that brings a restart says so', () => {
  const [tab, other] = [named(), newTab()];
  tab.play(...X_WINS);
  other.act(restoreFrom, writeBackup(tab.state));
  tab.act(restart, tab.scene.round);
  other.act(restoreFrom, writeBackup(tab.state));
  assert.match(other.notice, /A score was restarted in the backup/);
});
