// A score belongs to the two who played for it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  join,
  mayJoin,
  mustAsk,
  remove,
  rename,
  restart,
  seatName,
} from '../../web/src/features/players/actions.js';
import { peopleIn } from '../../web/src/features/players/people.js';
import { resume } from '../../web/src/features/recent/actions.js';
import { setUp } from '../../web/src/model/changes.js';
import { shorten } from '../../web/src/model/labels.js';
import { personCalled } from '../../web/src/model/roster.js';
import { newTab, O_WINS, X_WINS } from '../support/tab.js';

const table = ({ scene }) => [...scene.round.names, ...scene.score];

const idOf = (tab, name) => personCalled(tab.state.roster, name).id;
const listed = (tab) => peopleIn(tab.state, 0).map(({ name }) => name);

function after(names, ...rounds) {
  const tab = newTab();
  tab.type(...names);
  for (const moves of rounds) {
    tab.play(...moves);
    tab.press('continue');
  }
  return tab;
}

/** Wins as X or O against a computer that plays as it is told. */
function beatComputer(tab) {
  for (const cell of tab.scene.round.side === 1 ? X_WINS : O_WINS) {
    if (tab.job) tab.app.takeAnswer(tab.job, cell);
    else tab.play(cell);
  }
}

test('someone new starts from nothing, and an earlier pairing gets its score back', () => {
  const tab = after(['Mum', 'Dad'], X_WINS, O_WINS, O_WINS);
  tab.type(undefined, 'Kid');
  assert.deepEqual(table(tab), ['Mum', 'Kid', 0, 0, 0]);
  tab.play(...X_WINS);
  tab.type('Kid', 'Dad');
  assert.deepEqual(table(tab), ['Kid', 'Dad', 0, 0, 0]);
  tab.type('dad', 'MUM');
  assert.deepEqual(table(tab), ['Dad', 'Mum', 2, 1, 0]);
  tab.reload();
  tab.type('Kid');
  assert.deepEqual(table(tab), ['Kid', 'Mum', 0, 1, 0]);
  assert.deepEqual(listed(tab), ['Guest 1', 'Dad', 'Kid', 'Mum']);
});

test('a finished round stays with those who played it', () => {
  const tab = after(['Mum', 'Dad']);
  tab.play(...O_WINS);
  tab.type(undefined, 'Kid');
  assert.deepEqual([tab.scene.round.moves, tab.state.recent[0].round.names], [[], ['Mum', 'Dad']]);
  tab.type(undefined, 'Dad');
  assert.deepEqual(table(tab), ['Mum', 'Dad', 0, 1, 0]);
});

test('a lone player keeps their name and their wins on either side', () => {
  const tab = after(['Ann', 'Bob']);
  tab.act(setUp, { opponent: 'easy' });
  for (const _ of [1, 2]) {
    beatComputer(tab);
    tab.press('continue');
  }
  tab.act(setUp, { side: 2 });
  assert.deepEqual(table(tab), ['', 'Ann', 0, 2, 0]);
  beatComputer(tab);
  tab.act(setUp, { opponent: 'hard' });
  assert.deepEqual(table(tab), ['', 'Ann', 0, 0, 0]);
  tab.act(setUp, { opponent: 'easy' });
  tab.type(undefined, 'Bob');
  assert.deepEqual(table(tab), ['', 'Bob', 0, 0, 0]);
  tab.type(undefined, 'Ann');
  assert.deepEqual(table(tab), ['', 'Ann', 0, 3, 0]);
  tab.act(setUp, { opponent: 'friend' });
  assert.deepEqual(table(tab), ['Ann', 'Bob', 0, 0, 0]);
});

test('a round that was set aside is scored for its own people, however they are spelt now', () => {
  const tab = after(['Ann', 'Bob']);
  tab.play(0, 3, 1, 4);
  tab.newRound();
  tab.rename(0, 'Anne');
  tab.type('Cat', 'Dan');
  tab.act(resume, tab.state.recent[0]);
  tab.play(2);
  assert.deepEqual(table(tab), ['Anne', 'Bob', 1, 0, 0]);
});

test('a win cannot be moved to another opponent', () => {
  const tab = newTab();
  tab.play(...X_WINS);
  tab.press('undo');
  tab.act(setUp, { opponent: 'expert' });
  tab.press('redo');
  assert.deepEqual([tab.scene.round.moves, tab.scene.score], [[], [0, 0, 0]]);
  tab.press('undo');
  tab.press('redo');
  assert.deepEqual([tab.scene.round.opponent, tab.scene.score], ['friend', [1, 0, 0]]);
});

test('a name in the seat of a guest takes their results only if the player says so', () => {
  for (const [isYes, wins, guests] of [
    [true, 2, []],
    [false, 0, ['Guest 1']],
  ]) {
    const tab = newTab();
    tab.act(setUp, { opponent: 'easy' });
    for (const _ of [1, 2]) {
      beatComputer(tab);
      tab.press('continue');
    }
    tab.act(setUp, { opponent: 'friend' });
    assert.deepEqual([mustAsk(tab.state, 0, 'Mum'), mustAsk(tab.state, 1, 'Kid')], [true, false]);
    tab.act(seatName, 0, 'Mum', isYes);
    tab.type(undefined, 'Kid');
    tab.act(setUp, { opponent: 'easy' });
    tab.reload();
    assert.deepEqual(table(tab), ['Mum', '', wins, 0, 0]);
    assert.equal(tab.state.recent[0].round.people[0] === idOf(tab, 'Mum'), isYes);
    assert.equal(mustAsk(tab.state, 0, 'Dad'), false);
    assert.deepEqual(
      peopleIn(tab.state, 1).map(({ name }) => name),
      [...guests, 'Guest 2', 'Kid', 'Mum'],
    );
  }
});

test('guests who are given names keep their score and their round', () => {
  const tab = after([], X_WINS);
  tab.play(4);
  tab.rename(0, 'Ann');
  tab.rename(1, 'Bob');
  assert.deepEqual([table(tab), tab.scene.round.moves], [['Ann', 'Bob', 1, 0, 0], [4]]);
});

test('a name that is typed is another person, however like it is to the last', () => {
  for (const [before, typed] of [
    ['Grandma', 'Grandpa'],
    ['Maria', 'Mario'],
    ['Ann', 'Anne'],
  ]) {
    const tab = after([before, 'Tom'], X_WINS);
    tab.type(typed);
    assert.deepEqual(table(tab), [typed, 'Tom', 0, 0, 0]);
    tab.type(before);
    assert.deepEqual(table(tab), [before, 'Tom', 1, 0, 0]);
  }
});

test('two people are joined with all their results, unless they have played each other', () => {
  const tab = after(['Bob', 'Tom'], X_WINS, O_WINS);
  tab.type('Robert');
  tab.play(...X_WINS);
  const [bob, robert, tom] = ['Bob', 'Robert', 'Tom'].map((name) => idOf(tab, name));
  assert.equal(mayJoin(tab.state, robert, tom), false);
  tab.act(join, robert, tom);
  tab.act(rename, robert, 'TOM');
  assert.deepEqual(table(tab), ['Robert', 'Tom', 1, 0, 0]);
  tab.act(join, robert, bob);
  tab.reload();
  assert.deepEqual(
    [table(tab), listed(tab)],
    [
      ['Bob', 'Tom', 2, 1, 0],
      ['Guest 1', 'Bob', 'Tom'],
    ],
  );
});

test('someone who is removed leaves their seat to a guest, and their rounds unscored', () => {
  const tab = after(['Ann', 'Bob'], X_WINS);
  tab.play(4);
  tab.act(remove, idOf(tab, 'Bob'));
  tab.reload();
  assert.deepEqual(table(tab), ['Ann', '', 0, 0, 0]);
  assert.deepEqual(
    tab.state.recent.map(({ kind, round }) => [kind, round.moves]),
    [
      ['trial', [4]],
      ['trial', X_WINS],
    ],
  );
});

test('five in a row has one score under either rule, apart from Classic', () => {
  const tab = after(['Ann', 'Bob'], O_WINS);
  tab.act(setUp, { rows: 10, columns: 10, run: 5 });
  tab.play(0, 10, 1, 11, 2, 12, 3, 13, 4);
  tab.act(setUp, { variant: 'exact', rows: 15, columns: 15 });
  assert.deepEqual(tab.scene.score, [1, 0, 0]);
  tab.act(setUp, { variant: undefined, rows: 5, columns: 5 });
  assert.deepEqual(tab.scene.score, [0, 1, 0]);
});

test('a restart clears one score, with a finished round but not one in play', () => {
  const tab = after(['Ann', 'Bob'], X_WINS);
  tab.type(undefined, 'Cat');
  for (const [moves, left] of [
    [X_WINS, []],
    [[4], [4]],
  ]) {
    tab.play(...X_WINS);
    tab.press('continue');
    tab.play(...moves);
    tab.act(restart, tab.scene.round);
    assert.deepEqual([tab.scene.score, tab.scene.round.moves], [[0, 0, 0], left]);
  }
  tab.type(undefined, 'Bob');
  assert.deepEqual(tab.scene.score, [1, 0, 0]);
});

test('shortening a name cuts no joined emoji', () => {
  assert.equal(shorten('👩‍👩‍👧'.repeat(24)), '👩‍👩‍👧'.repeat(24));
  assert.equal(shorten('👩‍👩‍👧'.repeat(25)), `${'👩‍👩‍👧'.repeat(14)}…${'👩‍👩‍👧'.repeat(6)}`);
});

test("a person who takes a guest's label is still told apart from the guest", () => {
  const tab = newTab();
  tab.rename(1, 'guest 1');
  assert.deepEqual(listed(tab), ['Guest 2', 'guest 1']);
});
