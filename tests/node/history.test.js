// Every screen has an address, so that Back, Forward and a reload work on each.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reviewInPlay, setFirstRule } from '../../web/src/features/play/actions.js';
import { setUp } from '../../web/src/model/changes.js';
import { createBrowser, newTab, Tab, X_WINS } from '../support/tab.js';

function afterWin() {
  const tab = new Tab(createBrowser());
  tab.act(setFirstRule, 'x');
  tab.play(0, 3, 1, 4, 2);
  return tab;
}

const view = ({ screen, scene }) => [screen, scene.round.moves, scene.round.undone];

test('Back and Forward lead through a review and a trial, and a reload keeps each', () => {
  const tab = afterWin();
  const seen = [view(tab)];
  tab.press('review');
  tab.settle();
  tab.press('later');
  seen.push(view(tab));
  tab.press('try-again');
  tab.play(8);
  tab.press('undo');
  seen.push(view(tab));
  assert.deepEqual(seen[1], ['study', [0, 3, 1], [4, 2]]);
  for (const [steps, index] of [
    [0, 2],
    [-1, 1],
    [-1, 0],
    [1, 1],
    [1, 2],
  ]) {
    if (steps) tab.go(steps);
    assert.deepEqual(view(tab), seen[index]);
    tab.reload();
    assert.deepEqual(view(tab), seen[index]);
  }
  tab.go(-1);
  assert.deepEqual(tab.scene.back().go, { hash: '' }, 'this review came from the match');
});

test('going to and fro between the places piles nothing up', () => {
  const tab = afterWin();
  for (const place of Array(3)
    .fill(['puzzles', 'play', 'lesson', 'puzzles', 'lesson', 'play'])
    .flat()) {
    tab.enter(place);
    assert.deepEqual([tab.screen, tab.hash === ''], [place, place === 'play']);
  }
  assert.equal(tab.go(-1), false);
});

test('Play leads back to the game in play, after a reload too, and as far as it has got', () => {
  const tab = afterWin();
  tab.open('#vs=easy&side=o&moves=b1');
  tab.enter('lesson');
  tab.reload();
  tab.enter('play');
  tab.play(0);
  tab.go(1);
  tab.enter('play');
  assert.deepEqual(view(tab), ['play', [4, 0], []]);
});

test('the address catches up when the browser has dropped calls', () => {
  const tab = afterWin();
  for (const [place, hash] of [
    ['puzzles', '#puzzle=1'],
    ['play', ''],
  ]) {
    tab.dropsCalls = true;
    tab.enter(place);
    tab.wait();
    assert.notEqual(tab.hash, hash);
    tab.dropsCalls = false;
    tab.wait();
    assert.deepEqual([tab.screen, tab.hash], [place, hash]);
  }
});

test('two people play on the rules alone, and a screen that needs more waits for it', () => {
  const tab = new Tab(createBrowser());
  tab.start();
  tab.act(setUp, { rows: 4, columns: 4, run: 4 });
  tab.play(5, 0);
  tab.act(reviewInPlay);
  assert.deepEqual(view(tab), ['play', [5, 0], []]);
  tab.finishDownload();
  assert.equal(tab.screen, 'study');

  tab.open('#puzzle=3');
  tab.state = undefined;
  tab.start();
  tab.app.refresh();
  assert.deepEqual([tab.state, tab.hash], [undefined, '#puzzle=3']);
  tab.finishDownload();
  assert.equal(tab.state.attempt.puzzle.rung, 3);
});

test('a player who plays on is not taken to the screen that was still loading', () => {
  const tab = new Tab(createBrowser());
  tab.start();
  tab.play(4, 0);
  tab.act(reviewInPlay);
  assert.match(tab.state.notice(), /still loading/);
  tab.play(8);
  tab.finishDownload();
  assert.deepEqual(view(tab), ['play', [4, 0, 8], []]);
  assert.equal(tab.state.notice, undefined);
});

test('Learn opens where it was left, with the position that is now in play', () => {
  const tab = new Tab();
  for (const [page, screen] of [
    ['makeFork', 'how-to-win'],
    ['bot', 'bot'],
    ['check', 'lesson'],
  ]) {
    tab.open(`#learn=${page}`);
    tab.enter('play');
    tab.play(tab.position.legal[0]);
    tab.reload();
    tab.enter('lesson');
    assert.equal(tab.screen, screen);
    assert.ok(tab.hash.startsWith(`#learn=${page}`));
  }
  assert.equal(tab.scene.round.moves.length, 3);
});

test('the way back leads from a try to its review, and from there to the match', () => {
  const tab = newTab();
  tab.play(...X_WINS);
  tab.press('review');
  tab.settle();
  tab.press('try-again');
  tab.back();
  assert.equal(tab.screen, 'study');
  tab.back();
  assert.deepEqual([tab.screen, tab.hash], ['play', '']);
});
