// The match's rounds: who starts, what Undo brings back, and what Recent games keeps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFirstRule } from '../../web/src/features/play/actions.js';
import { resume } from '../../web/src/features/recent/actions.js';
import { recentWithRound, setUp } from '../../web/src/model/changes.js';
import { changeFirstRule, newMatch, nextRound } from '../../web/src/model/match.js';
import { play, redo, undo } from '../../web/src/model/round.js';
import { engine } from '../support/engine.js';
import { newTab, X_WINS } from '../support/tab.js';

const played = (moves, { opponent = 'friend', side = 1, ...settings } = {}) => {
  const match = { ...newMatch(), ...settings };
  return { ...match, round: { ...match.round, first: 1, moves, opponent, side } };
};

test('each rule for the first move', () => {
  const starters = (firstRule) =>
    [2, 3].map((seed) => nextRound(engine, played([4], { firstRule }), {}, seed).first);
  assert.deepEqual(['random', 'alternate', 'x', 'o'].map(starters), [
    [1, 2],
    [2, 2],
    [1, 1],
    [2, 2],
  ]);
  assert.equal(changeFirstRule(engine, played([]), 'o').round.first, 2);
  const underWay = played([4]);
  assert.deepEqual(changeFirstRule(engine, underWay, 'o').round, underWay.round);
});

test('other players get a new round, and the same ones keep theirs', () => {
  for (const changes of [
    { opponent: 'friend' },
    { opponent: 'expert' },
    { side: 2 },
    { opponent: 'easy' },
  ]) {
    const tab = newTab();
    tab.act(setUp, { opponent: 'easy' });
    tab.play(4);
    tab.act(setUp, changes);
    assert.deepEqual(tab.scene.round.moves, changes.opponent === 'easy' ? [4] : []);
  }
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

test('Undo brings back a replaced round, through other settings and a reload', () => {
  const tab = newTab();
  tab.play(4, 0, 8);
  const { round } = tab.scene;
  tab.act(setUp, { opponent: 'easy', side: 2 });
  tab.answer();
  tab.act(setUp, { rows: 5, columns: 5, run: 4 });
  tab.reload();
  tab.press('undo');
  assert.deepEqual([tab.scene.round, recentWithRound(tab.state).length], [round, 1]);
});

test('in a resumed round, Undo takes moves back', () => {
  const tab = newTab();
  tab.play(4, 0);
  tab.newRound();
  tab.play(8);
  tab.act(resume, tab.state.recent[0]);
  for (const moves of [[4], [], []]) {
    tab.press('undo');
    assert.deepEqual(tab.scene.round.moves, moves);
  }
  assert.equal(recentWithRound(tab.state).length, 2);
});

test('a round is listed while it is on the board, and dated by its last move', (context) => {
  const [thirtieth, second] = [new Date(2026, 10, 30, 12), new Date(2026, 11, 2, 12)].map(Number);
  const clock = context.mock.method(Date, 'now', () => thirtieth);
  const tab = newTab();
  tab.play(...X_WINS);
  clock.mock.mockImplementation(() => second);
  tab.reload();
  const dates = () => recentWithRound(tab.state).map(({ date }) => date);
  assert.deepEqual(dates(), [thirtieth]);
  tab.act(setFirstRule, 'o');
  tab.press('continue');
  assert.deepEqual(dates(), [thirtieth]);
});

test('the last 100 finished rounds are kept, newest first, and every unfinished one', () => {
  const tab = newTab();
  const seeds = Array.from({ length: 206 }, (_, game) => {
    const { seed } = tab.scene.round;
    tab.play(...(game % 2 ? X_WINS : [4]));
    tab.newRound();
    return seed;
  });
  assert.deepEqual(
    tab.browser.read('recent').games.map(({ round }) => round.seed),
    seeds.filter((_, game) => ![1, 3, 5].includes(game)).reverse(),
  );
});
