// What a series makes of messages, resignations and rematches, in whatever order they come.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { invite } from '../../web/src/features/friend/actions.js';
import { hear, messageOf } from '../../web/src/features/friend/messages.js';
import { writeRecord } from '../../web/src/features/writing.js';
import { readLink } from '../../web/src/model/link.js';
import { engine } from '../support/engine.js';
import { sample } from '../support/samples.js';
import { createBrowser, newTab, Tab, X_WINS } from '../support/tab.js';

globalThis.RELAY_URL = 'https://relay.example.org/';
const SMALL = { rows: 3, columns: 3, run: 3 };

const said = (tab) => messageOf(tab.state, tab.state.series[0]);
const tell = (tab, text) => tab.act(hear, tab.state.series[0].secret, text);
const rename = (tab, names) => tab.act(({ scene }) => scene().rename(names));

function linkOf(tab) {
  tab.press('by-hand');
  const { hash, onSent } = tab.state.shareRequest;
  tab.act(onSent);
  return hash;
}

function friends(...cells) {
  const [ann, bob] = [newTab(), newTab()];
  ann.act(invite, SMALL);
  bob.open(linkOf(ann));
  for (const [index, cell] of cells.entries()) {
    const [mover, other] = index % 2 ? [bob, ann] : [ann, bob];
    mover.play(cell);
    linkOf(mover);
    tell(other, said(mover));
  }
  return [ann, bob];
}

test('a resignation outranks a move that crosses it, and is in the record', () => {
  for (const cells of [[0, 3], X_WINS.slice(0, 4)]) {
    const [ann, bob] = friends(...cells);
    ann.play(2);
    linkOf(ann);
    bob.press('resign');
    const crossing = [said(ann), said(bob)];
    tell(bob, crossing[0]);
    tell(ann, crossing[1]);
    for (const { scene } of [ann, bob])
      assert.deepEqual(
        [scene.round.moves, scene.round.resigned, scene.score],
        [cells, 2, [1, 0, 0]],
      );
    assert.deepEqual(
      ann.state.recent.map(({ round }) => round.resigned),
      [2],
    );
    ann.press('review');
    assert.match(writeRecord(ann.state, ann.scene.record).sgf, /RE\[B\+R]/);
  }
});

test('a resignation that crosses a drawing move and a rematch leaves one score', () => {
  const [ann, bob] = friends(0, 1, 2, 4, 3, 5, 7, 6);
  ann.play(8);
  const crossing = [linkOf(ann) && said(ann)];
  ann.press('continue');
  crossing.push(said(ann));
  bob.press('resign');
  tell(ann, said(bob));
  for (const text of crossing) tell(bob, text);
  for (const { scene, state } of [ann, bob]) {
    assert.deepEqual([scene.round.moves, scene.score, scene.advice], [[], [0, 0, 1], undefined]);
    assert.deepEqual(
      state.recent.map(({ round }) => [round.moves.length, round.resigned]),
      [[9, undefined]],
    );
  }
});

test('a message from a round that is past asks for no choice, whatever its score', () => {
  const [ann, bob] = friends(0, 1, 2, 4, 3, 5, 7, 6);
  ann.play(8);
  linkOf(ann);
  ann.press('continue');
  const late = said(ann);
  for (const id of ['resign', 'continue', 'resign', 'continue']) {
    bob.press(id);
    linkOf(bob);
    tell(ann, said(bob));
  }
  tell(bob, late);
  for (const { scene, state } of [ann, bob])
    assert.deepEqual([scene.score, state.waiting[state.series[0].id]], [[2, 0, 0], undefined]);
});

test('when both resign at once, both see the same result', () => {
  const [ann, bob] = friends(4);
  for (const tab of [ann, bob]) tab.press('resign');
  const crossing = [said(ann), said(bob)];
  tell(bob, crossing[0]);
  tell(ann, crossing[1]);
  assert.deepEqual(
    [ann.scene.score, bob.scene.score],
    [
      [0, 1, 0],
      [0, 1, 0],
    ],
  );
});

test('a rematch carries the round before it', () => {
  const [ann, bob] = friends(...X_WINS.slice(0, 4));
  ann.play(2);
  linkOf(ann);
  ann.press('continue');
  bob.open(linkOf(ann));
  assert.match(bob.notice, /The last round has ended. X Won!/);
  assert.deepEqual(
    bob.state.recent.map(({ kind, round }) => [kind, round.moves]),
    [['link', X_WINS]],
  );
});

test("moves of the reader's own wait behind a button", () => {
  const [ann, bob] = friends(4, 0);
  const old = createBrowser();
  for (const [key, text] of ann.browser.items) old.items.set(key, text);
  ann.play(1);
  tell(bob, said(ann));
  bob.play(7);
  const restored = new Tab(old);
  restored.open(ann.hash.replace(/^#v3=\w+&/, '#').replace(/,a1$/, ''));
  tell(restored, said(bob));
  assert.deepEqual([restored.scene.round.moves, restored.canMove], [[4, 0], false]);
  restored.press('take-waiting');
  assert.deepEqual([restored.scene.round.moves, restored.canMove], [[4, 0, 1, 7], true]);
});

test("a message never changes the screen, and one's own, an older one and an illegal one are ignored", () => {
  const [ann, bob] = friends(4);
  const older = said(ann);
  bob.play(0);
  ann.open('#puzzle=1');
  tell(ann, said(bob));
  assert.deepEqual([ann.screen, ann.state.series[0].round.moves], ['puzzles', [4, 0]]);
  const { series } = bob.state;
  const illegal = said(ann)
    .replace(/^#v3=\w+&/, '#')
    .concat(',a0');
  for (const text of [said(bob), older, illegal, '', '#moves=b1']) tell(bob, text);
  assert.equal(bob.state.series, series);
});

test('a name that is added later reaches the friend, and is not asked for again', () => {
  const [ann, bob] = friends(4, 0);
  rename(bob, ['', 'Bob']);
  ann.open(linkOf(bob));
  assert.deepEqual(ann.scene.round.names, ['', 'Bob']);
  const cat = newTab();
  cat.act(invite, SMALL);
  bob.open(linkOf(cat));
  assert.deepEqual([bob.scene.round.names, bob.scene.asksName], [['', 'Bob'], false]);
});

test('with storage blocked, a move that was not sent is still to be sent after a reload', () => {
  const [ann] = friends();
  const browser = Object.assign(createBrowser(), { fullFor: /./ });
  const bob = new Tab(browser);
  ann.play(4);
  bob.open(linkOf(ann).replace(/^#v3=\w+&secret=\w+&/, '#'));
  bob.play(0);
  bob.reload();
  assert.equal(bob.scene.next.id, 'send');
});

test('a changed guest is a changed link, and one that was encoded twice is whole', () => {
  const [ann, bob] = friends(4, 0);
  rename(bob, ['', 'Боб & Co']);
  const link = linkOf(bob);
  const changed = link.replace(/guest=(.)/, (_, letter) => `guest=${letter === 'a' ? 'b' : 'a'}`);
  assert.equal(readLink(engine, changed).cause, 'altered');
  const whole = (text) => `#${encodeURIComponent(text.slice(1))}`;
  for (const text of [encodeURI(link), whole(link), whole(whole(link))])
    assert.deepEqual(readLink(engine, text), readLink(engine, link));
  assert.doesNotMatch(ann.hash + bob.hash, /secret/);
});

test('a link and a series of version 3 open whole', () => {
  const tab = new Tab(createBrowser({ series: sample('series-v3.json') }));
  const [held] = tab.state.series;
  const game = readLink(engine, sample('link-v3.txt').trim());
  for (const { secret, score, before, round } of [held, game])
    assert.deepEqual(
      [secret.length, score, before.resigned, round.variant],
      [32, [1, 0, 0], 2, 'ultimate'],
    );
});

test("a second friend ignores the first one's game, and can start their own", () => {
  const [ann, bob, cat] = [newTab(), newTab(), newTab()];
  ann.act(invite, SMALL);
  ann.play(4);
  for (const tab of [bob, cat]) tab.open(linkOf(ann));
  bob.play(0);
  tell(ann, said(bob));
  ann.play(1);
  tell(cat, said(ann));
  assert.deepEqual([cat.scene.round.moves, cat.scene.advice, cat.canMove], [[4], undefined, true]);
});

test('the one link leads to the game as it now stands', () => {
  const [ann, bob] = [newTab(), newTab()];
  ann.act(invite, SMALL);
  const invitation = linkOf(ann);
  bob.open(invitation);
  ann.play(4);
  tell(bob, said(ann));
  bob.open(invitation);
  assert.deepEqual([bob.scene.round.moves, bob.canMove], [[4], true]);
});
