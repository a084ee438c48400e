import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openRecord } from '../../web/src/features/records/record.js';
import { writeRecord } from '../../web/src/features/writing.js';
import { engine } from '../support/engine.js';
import { sample } from '../support/samples.js';
import { createBrowser, newTab, Tab, X_WINS } from '../support/tab.js';

const SGF =
  '(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[Ann \\] "A"]PW[Боб]DT[2021-11-07]RE[W+R];B[hh]C[one\ntwo];W[hi])';

const open = (tab, text) => tab.act((now) => openRecord(now, text).change);

function written(tab) {
  let record;
  tab.act((now) => {
    record = writeRecord(now, now.scene().record);
  });
  return record;
}

test('a record keeps its notes through a reload and a second opening', () => {
  const tab = newTab();
  open(tab, SGF);
  assert.deepEqual(tab.scene.round.names, ['Ann ] "A"', 'Боб']);
  tab.reload();
  assert.equal(written(tab).sgf, SGF);
  open(tab, SGF);
  assert.equal(tab.state.viewed.length, 1);
});

test('a stored record is read back, unless it is damaged', () => {
  const stored = sample('recent-v2-record.json');
  const recentFrom = (text) => new Tab(createBrowser({ recent: text })).state.viewed;
  assert.equal(recentFrom(stored)[0].round.sgf, SGF);
  assert.deepEqual(recentFrom(stored.replace('"sgf":', '"sgf":7,"was":')), []);
});

test('a stored round that stops at six in a row opens as its whole record', () => {
  const record = engine.readRecord('a1 a15 b1 b15 c1 c15 e1 e14 f1 f14 d1 d15 h8 g13');
  const stored = JSON.parse(sample('recent-v2-record.json'));
  const roundFrom = (moves) => {
    Object.assign(stored.games[0].round, { moves, sgf: record.sgf.replace('RU[Standard]', '') });
    return new Tab(createBrowser({ recent: JSON.stringify(stored) })).state.viewed[0].round;
  };
  const round = roundFrom(record.game.moves.slice(0, 11));
  assert.deepEqual([round.variant, round.moves], ['exact', record.game.moves]);
  assert.equal(engine.writeRecord(round, { sgf: round.sgf }).sgf, record.sgf);
  assert.equal(roundFrom(record.game.moves.slice(0, 10)).variant, undefined);
});

test('a huge name or comment is cut to fit the address and the storage', () => {
  const tab = newTab();
  open(tab, `(;PB[${'я'.repeat(1e5)}];B[hh]C[${'\\]'.repeat(3e5)}])`);
  assert.equal(tab.scene.round.names[0], 'я'.repeat(63));
  assert.match(tab.notice, /only their start is kept/);
  tab.reload();
  assert.match(written(tab).sgf, /C\[(\\]){65000,65536}]\)$/);
});

test('our own game is saved with its names, date and result', () => {
  const tab = newTab();
  tab.type('Ann', 'B\nob');
  tab.play(...X_WINS);
  tab.press('review');
  assert.match(written(tab).sgf, /PB\[Ann]PW\[B ob]DT\[\d{4}-\d\d-\d\d]RE\[B\+];B\[aa]/);
});

test('a copy is the same game, whoever started and however it ended', () => {
  const tab = newTab();
  tab.open('#board=3x3&first=o&moves=a0,b0,a1,b1,a2');
  const { game } = engine.readRecord(written(tab).club);
  assert.deepEqual(game, { rows: 3, columns: 3, run: 3, first: 2, moves: X_WINS });

  const pastSix = 'a1 a15 b1 b15 c1 c15 e1 e14 f1 f14 d1 d15 h8 g13';
  open(tab, pastSix);
  assert.equal(written(tab).club, `[Rule "Standard"] ${pastSix}`);
});

test('an address that ends in club moves is a record, whatever its keys', () => {
  const tab = newTab();
  open(tab, 'https://example.org/#moves=h8h7');
  assert.deepEqual(tab.state.studying.game.moves, [112, 127]);
});

test('a megabyte of games, or of undecoded bytes, fits the engine', () => {
  const { count, games } = engine.listRecords('h8 1-0\n'.repeat(149796), 149790);
  assert.deepEqual([count, games.length], [149796, 6]);
  const undecoded = `(;C[${'\ufffd'.repeat(2 ** 20 - 12)}];B[hh])`;
  assert.deepEqual(engine.readRecord(undecoded).game.moves, [112]);
});

test('a rule that was chosen is written back on any board', () => {
  const { sgf } = engine.readRecord('3x3 a1 b1 a2 b2 a3 c3', 0, '');
  const { fault, game } = engine.readRecord(sgf, 0);
  assert.deepEqual([fault, game.moves.length], ['', 5]);
});
