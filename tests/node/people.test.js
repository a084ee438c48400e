// A score belongs to the two who played for it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { restart } from '../../web/src/features/players/actions.js';
import { peopleIn } from '../../web/src/features/players/people.js';
import { resume } from '../../web/src/features/recent/actions.js';
import { setUp } from '../../web/src/model/changes.js';
import { shorten } from '../../web/src/model/labels.js';
import { newTab, O_WINS, X_WINS } from '../support/tab.js';

const table = ({ scene }) => [...scene.round.names, ...scene.score];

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
  assert.deepEqual(
    peopleIn(tab.state)
      .map(({ name }) => name)
      .sort(),
    ['Dad', 'Kid', 'Mum'],
  );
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
  tab.type('Anne');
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

test('naming the nameless keeps their score', () => {
  const tab = after([], X_WINS);
  tab.play(4);
  tab.type('Ann', 'Bob');
  assert.deepEqual([table(tab), tab.scene.round.moves], [['Ann', 'Bob', 1, 0, 0], [4]]);
});

test('the form guesses whether a name is a correction, and the player has the last word', () => {
  for (const [before, typed, isSame] of [
    ['Ann', 'Anne', true],
    ['Bob', 'Bobby', true],
    ['Jhon', 'John', true],
    ['Zoe', 'Zoë', true],
    ['Sara', 'Saara', true],
    ['Katherine', 'Catherine', true],
    ['Dad', 'Dan', false],
    ['Mark', 'Mary', false],
    ['Dad', 'Kid', false],
    ['Dad', '', false],
  ]) {
    const { state } = after([before, 'Other'], X_WINS);
    const guess = (isCorrection) =>
      choicesFor(state, [{ name: typed, isCorrection }, undefined])[0];
    assert.deepEqual([Boolean(guess().person), guess().isOpen], [isSame, true], typed);
    assert.equal(Boolean(guess(!isSame).person), !isSame, typed);
  }
  const tab = after(['Ann', 'Bob'], O_WINS);
  tab.type('Bob', { name: 'Bobby', isCorrection: true });
  assert.deepEqual(table(tab), ['Bob', 'Bobby', 0, 0, 0], 'Bob cannot sit on both sides');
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

test('a correction that was taken for someone new can be made again', () => {
  const tab = after(['Mum', 'Dsd'], O_WINS);
  tab.type(undefined, 'Dad');
  tab.type(undefined, 'Dsd');
  assert.ok(choicesFor(tab.state, [undefined, { name: 'Dad' }])[1].isOpen);
  tab.type(undefined, { name: 'Dad', isCorrection: true });
  assert.deepEqual(table(tab), ['Mum', 'Dad', 0, 1, 0]);
});
