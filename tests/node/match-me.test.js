// Match me follows each person's results on each board.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeBackup } from '../../web/src/features/backup/file.js';
import { restoreFrom } from '../../web/src/features/backup/index.js';
import { restart } from '../../web/src/features/players/actions.js';
import { setUp } from '../../web/src/model/changes.js';
import { FIRST_STEP, stepFor, TOP_STEP } from '../../web/src/model/match-me.js';
import { seeded } from '../support/random.js';
import { sample } from '../support/samples.js';
import { createBrowser, newTab, O_WINS, Tab, X_WINS } from '../support/tab.js';

test('against a modelled player of any step, it wins 40 to 60% from the tenth game on', () => {
  const random = seeded(6);
  const [SERIES, GAMES] = [25, 20];
  for (let strength = 1; strength <= TOP_STEP; strength++) {
    let share = 0;
    for (let series = 0; series < SERIES; series++) {
      const ratedRounds = [];
      for (let game = 1; game <= GAMES; game++) {
        const step = stepFor(ratedRounds);
        const chance = 1 / (1 + 2 ** (step - strength)); // Ann's, at 67% for each step
        if (game >= 10) share += (1 - chance) / SERIES / (GAMES - 9);
        const points = Number(random(1000) < 1000 * chance);
        ratedRounds.unshift({ person: 'Ann', board: '15x15/5', step, points });
      }
    }
    assert.ok(share >= 0.4 && share <= 0.6, `step ${strength}: ${share}`);
  }
});

/** The person is X, and the computer plays as it is told. */
function playOut(tab, moves) {
  for (const cell of moves) {
    if (tab.job) tab.app.takeAnswer(tab.job, cell);
    else tab.play(cell);
  }
}

function afterOneWin() {
  const tab = newTab();
  tab.act(setUp, { opponent: 'matched' });
  tab.type('Ann');
  playOut(tab, X_WINS);
  return tab;
}

const stepOf = ({ scene }) => scene.round.step;

test('a win raises the step and a loss lowers it, for that person and game alone', () => {
  const tab = afterOneWin();
  assert.equal(stepOf(tab), FIRST_STEP);
  tab.press('continue');
  tab.reload();
  assert.equal(tab.scene.status.subline, 'Match me plays at step 8 of 20.');
  tab.act(restart, tab.scene.round);
  tab.act(setUp, { rows: 4, columns: 4, run: 4 });
  assert.equal(stepOf(tab), 8, 'a new size starts from the nearest');
  tab.act(setUp, { rows: 15, columns: 15, run: 5 });
  assert.equal(stepOf(tab), FIRST_STEP);
  tab.act(setUp, { rows: 3, columns: 3, run: 3 });
  assert.equal(stepOf(tab), 8);

  tab.type('Bob');
  assert.equal(stepOf(tab), FIRST_STEP);
  playOut(tab, O_WINS);
  tab.press('continue');
  assert.equal(stepOf(tab), 1);
  tab.act(setUp, { opponent: 'hard' });
  assert.equal(stepOf(tab), undefined);
});

test('a win that is taken back does not count', () => {
  const tab = afterOneWin();
  tab.press('undo');
  tab.newRound();
  assert.equal(stepOf(tab), FIRST_STEP);
});

test('the step travels in a backup, and stored results open whole', () => {
  const phone = new Tab();
  phone.act(restoreFrom, writeBackup(afterOneWin().state));
  assert.equal(stepOf(phone), 8);
  const text = sample('people-v1-showings.json');
  const { roster } = new Tab(createBrowser({ people: text })).state;
  assert.deepEqual(roster.ratedRounds, JSON.parse(text).showings);
});

test('a link gives the step, or is refused', () => {
  const tab = new Tab();
  tab.open('#vs=matched&step=20&moves=a0&side=x');
  tab.settle();
  assert.deepEqual([stepOf(tab), tab.scene.round.moves], [20, [0, 4]]);
  tab.open('#vs=matched&step=21&moves=a0');
  assert.match(tab.notice, /from 1 to 20/);
});
