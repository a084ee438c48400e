import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  changeFirstRule,
  changeSetup,
  newMatch,
  nextRound,
  restartStats,
  scoreOf,
} from '../../web/src/game/match.js';
import { play, redo, undo } from '../../web/src/game/round.js';
import { engine } from '../support/engine.js';

const played = (moves, { opponent = 'friend', side = 1, ...settings } = {}) => {
  const match = { ...newMatch(0), ...settings };
  return { ...match, round: { ...match.round, moves, opponent, side } };
};
const X_WINS = [0, 3, 1, 4, 2];

test('a result is shown at once, and stored once by the next round', () => {
  const match = played(X_WINS);
  assert.deepEqual(scoreOf(match, 1), [1, 0, 0]);
  assert.deepEqual(match.scores.friend, [0, 0, 0]);
  assert.deepEqual(scoreOf(nextRound(match, 1, 0), 0), [1, 0, 0]);
});

test('a result goes to those who played it, and follows the person across marks', () => {
  const switched = changeSetup(played(X_WINS, { opponent: 'easy', side: 2 }), 1, 0, {
    opponent: 'hard',
  });
  assert.deepEqual(switched.scores.easy, [0, 1, 0]);
  assert.deepEqual(switched.scores.hard, [0, 0, 0]);
  assert.deepEqual(switched.round.moves, []);
});

test('each rule for the first move', () => {
  const starters = (firstRule) =>
    [0, 1].map((seed) => nextRound(played([4], { firstRule }), 0, seed).round.first);
  assert.deepEqual(['random', 'alternate', 'x', 'o'].map(starters), [
    [1, 2],
    [2, 2],
    [1, 1],
    [2, 2],
  ]);
  assert.equal(changeFirstRule(played([]), 'o').round.first, 2);
  assert.deepEqual(changeFirstRule(played([4]), 'o').round, played([4]).round);
});

test('other players get a new round, and the same ones keep theirs', () => {
  const match = played([4, 0], { opponent: 'easy' });
  for (const changes of [{ opponent: 'friend' }, { opponent: 'expert' }, { side: 2 }])
    assert.deepEqual(changeSetup(match, 0, 1, changes).round.moves, []);
  assert.equal(changeSetup(match, 0, 1, { opponent: 'easy' }), match);
});

test('a restart clears one score, with a finished round but not one in play', () => {
  const scores = { ...newMatch(0).scores, friend: [2, 1, 0], easy: [5, 0, 0] };
  const cleared = { ...scores, friend: [0, 0, 0] };
  const afterWin = restartStats(played(X_WINS, { scores }), 1, 0, 'friend');
  assert.deepEqual([afterWin.scores, afterWin.round.moves], [cleared, []]);
  assert.deepEqual(
    restartStats(played([4], { scores }), 0, 0, 'friend'),
    played([4], { scores: cleared }),
  );
});

test('undo and redo stop only at the turns of a person', () => {
  const match = played([0, 4, 8], { opponent: 'easy', side: 2 });
  const back = undo(engine, match.round);
  assert.deepEqual(back.moves, [0]);
  assert.equal(undo(engine, back), undefined);
  assert.deepEqual(redo(engine, back), match.round);
  assert.deepEqual(play(engine, back, 1).undone, []);
  assert.equal(play(engine, back, 0), undefined);
});
