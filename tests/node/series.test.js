// A game by link is a series that cannot be lost, merged with another, or forked in silence.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { invite, remove } from '../../web/src/features/friend/actions.js';
import { standingOf } from '../../web/src/features/friend/series.js';
import { clear } from '../../web/src/features/recent/actions.js';
import { openRecord } from '../../web/src/features/records/record.js';
import { playerIn } from '../../web/src/model/outside.js';
import { engine } from '../support/engine.js';
import { createBrowser, newTab, Tab, X_WINS } from '../support/tab.js';

const standings = ({ state }) => state.series.map((each) => standingOf(engine, each));
const movesOf = ({ state }) => state.series.map(({ round }) => round.moves);
const seat = ({ scene: { round, score } }) => [round.side, ...round.names, ...score];
const rename = (tab, names) => tab.act(({ scene }) => scene().rename(names));

function opened(link, browser) {
  const tab = new Tab(browser);
  tab.open(link);
  return tab;
}

/** Ann invites Bob, and they play these cells in turn. */
function friends(...cells) {
  const [ann, bob] = [newTab(), newTab()];
  ann.type('Ann');
  ann.act(invite, { rows: 3, columns: 3, run: 3 });
  const links = cells.map((cell, move) => {
    const [mover, other] = move % 2 ? [bob, ann] : [ann, bob];
    if (move === 1) rename(bob, ['Ann', 'Bob']);
    mover.play(cell, 7); // the second tap is out of turn
    const link = mover.send();
    other.open(link);
    return link;
  });
  return { ann, bob, links };
}

test('a series is kept from its invitation, and goes through each standing', () => {
  const { ann, bob } = friends();
  assert.deepEqual(standings(new Tab(ann.browser)), ['yourMove']);
  ann.press('by-hand');
  bob.open(ann.state.shareRequest.hash);
  assert.deepEqual(standings(new Tab(bob.browser)), ['waiting']);
  ann.play(4);
  assert.deepEqual(standings(ann), ['unsent']);
  bob.open(ann.send());
  assert.deepEqual([standings(ann), standings(bob)], [['waiting'], ['yourMove']]);
  assert.deepEqual(standings(friends(...X_WINS).bob), ['rematchDue']);
});

test("the friend's latest link, opened again, shows the move that is still to be sent", () => {
  const { bob, links } = friends(4);
  bob.play(0);
  const again = opened(links[0], bob.browser);
  assert.deepEqual([again.scene.round.moves, again.scene.next.id], [[4, 0], 'send']);
  again.send();
  again.open(links[0]);
  assert.equal(again.scene.next.id, 'newest');
});

test("opening one's own link for a rematch changes no seat", () => {
  const { ann, bob } = friends(...X_WINS);
  ann.press('continue');
  const link = ann.send();
  const again = opened(link, ann.browser);
  again.play(4);
  assert.deepEqual([seat(again), movesOf(again)], [[1, 'Ann', 'Bob', 1, 0, 0], [[]]]);
  bob.open(link);
  bob.play(4);
  again.open(bob.send());
  assert.deepEqual(
    [seat(again), seat(bob)],
    [
      [1, 'Ann', 'Bob', 1, 0, 0],
      [2, 'Ann', 'Bob', 1, 0, 0],
    ],
  );
  assert.deepEqual(
    again.state.recent.map(({ round }) => round.moves),
    [X_WINS],
  );
});

test('an older link leads to the newest, across a rematch', () => {
  const { bob, links } = friends(...X_WINS);
  bob.press('continue');
  bob.play(4);
  bob.open(links[2]);
  bob.reload();
  assert.deepEqual([bob.scene.next.id, bob.canMove], ['newest', false]);
  bob.press('newest');
  const { round, score, next } = bob.scene;
  assert.deepEqual([round.first, round.moves, score, next.id], [2, [4], [1, 0, 0], 'send']);
});

test('a second tab cannot take back a move that was sent', () => {
  const { ann } = friends(0, 3);
  ann.play(1);
  const second = opened(ann.hash, ann.browser);
  ann.send();
  second.press('undo');
  second.play(8);
  assert.deepEqual([movesOf(second), standings(second)], [[[0, 3, 1]], ['waiting']]);
});

test('when two links differ, both sides are told, and both games go on apart', () => {
  const { ann, bob } = friends(0, 3);
  ann.play(1);
  ann.press('send'); // and the link is copied in some way that the page cannot see
  bob.open(ann.state.shareRequest.hash);
  bob.play(2);
  const reply = bob.send();
  ann.press('undo');
  ann.play(8);
  bob.open(ann.send());
  ann.open(reply);
  for (const tab of [ann, bob]) {
    assert.match(tab.notice, /differs from what was played/);
    assert.deepEqual(movesOf(tab).sort(), [
      [0, 3, 1, 2],
      [0, 3, 8],
    ]);
  }
  ann.play(4);
  bob.play(4);
  const [toBob, toAnn] = [ann.send(), bob.send()];
  bob.open(toBob);
  ann.open(toAnn);
  for (const tab of [ann, bob])
    assert.deepEqual(
      [tab.notice, movesOf(tab).sort()],
      [
        undefined,
        [
          [0, 3, 1, 2, 4],
          [0, 3, 8, 4],
        ],
      ],
    );
});

test('two friends who answer one invitation get a game each, even with the same move', () => {
  const { ann, bob, links } = friends(4, 0);
  const cat = opened(links[0]);
  cat.play(0);
  ann.open(cat.send());
  assert.match(ann.notice, /Another friend/);
  assert.deepEqual(seat(ann), [1, 'Ann', '', 0, 0, 0]);
  ann.play(1);
  cat.open(ann.send());
  assert.deepEqual(
    [movesOf(ann), movesOf(bob), movesOf(cat)],
    [
      [
        [4, 0, 1],
        [4, 0],
      ],
      [[4, 0]],
      [[4, 0, 1]],
    ],
  );
});

test('a friend may go on in another browser that saw only the invitation', () => {
  const { ann, links } = friends(4, 0);
  const laptop = opened(links[0]);
  ann.play(1);
  laptop.open(ann.send());
  laptop.play(7);
  ann.open(laptop.send());
  assert.deepEqual(
    [movesOf(ann), movesOf(laptop), ann.notice],
    [[[4, 0, 1, 7]], [[4, 0, 1, 7]], undefined],
  );
});

test('a corrected name outlasts the reply and reaches the friend, and upper case renames nobody', () => {
  const { ann, bob } = friends(0, 3, 1);
  rename(ann, ['Anne', 'Bob']);
  bob.play(2);
  ann.open(bob.send().toUpperCase());
  assert.deepEqual(ann.scene.round.names, ['Anne', 'Bob']);
  ann.play(4);
  bob.open(ann.send());
  assert.deepEqual(bob.scene.round.names, ['Anne', 'Bob']);
});

test('a name that is corrected in the match is corrected in its invitations', () => {
  const ann = newTab();
  ann.type('Ann');
  ann.play(4);
  ann.act(invite, { rows: 3, columns: 3, run: 3 });
  const { hash } = ann;
  ann.back();
  ann.rename(0, 'Anne');
  ann.open(hash);
  assert.deepEqual(ann.scene.round.names, ['Anne', '']);
});

test('a link that is pasted as a record opens its series', () => {
  const { ann, bob } = friends(4);
  bob.play(0);
  ann.back();
  const message = `I have made my move. Your turn! https://example.org/${bob.send()}`;
  ann.act((now) => openRecord(now, message).change);
  assert.deepEqual([ann.screen, ann.canMove, movesOf(ann)], ['friend', true, [[4, 0]]]);
});

test('nothing helps with a live round', () => {
  const link = 'side=x&game=7jw80c&score=0-0-0&board=3x3&moves=b1,a1';
  const tab = opened(`#${link}`);
  assert.deepEqual(
    tab.scene.tools.filter(({ isDisabled }) => !isDisabled).map(({ id }) => id),
    ['resign', 'by-hand', 'friends', 'share'],
  );
  for (const key of ['review', 'analysis', 'learn=thinking', 'puzzle=shared']) {
    tab.open(`#${key}&${link}`);
    assert.deepEqual([tab.screen, tab.job], ['friend', undefined]);
    assert.match(tab.notice, /still being played/);
  }
  tab.enter('lesson');
  tab.press('my-board');
  assert.deepEqual(tab.scene.round.moves, []);
  const { bob } = friends(...X_WINS);
  bob.press('review');
  assert.deepEqual([bob.screen, playerIn(bob.state.studying.played)], ['study', 2]);
});

test('only the player removes a series', () => {
  const { ann } = friends(4, 0);
  const home = newTab(ann.browser);
  for (let round = 0; round < 101; round++) {
    home.play(4);
    home.newRound();
  }
  home.act(clear);
  assert.deepEqual(movesOf(home), [[4, 0]]);
  ann.act(remove, ann.state.series[0]);
  assert.deepEqual([ann.screen, movesOf(new Tab(ann.browser))], ['friend', []]);
  ann.go(-1);
  assert.deepEqual([ann.screen, movesOf(new Tab(ann.browser))], ['friend', []]);
  assert.deepEqual(movesOf(new Tab(createBrowser())), []);
});
