import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readRecent, readSave, writeRecent, writeSave } from '../../web/src/game/save.js';
import { engine } from '../support/engine.js';
import { mutate, seeded } from '../support/random.js';
import { sample } from '../support/samples.js';
import { createBrowser, Tab } from '../support/tab.js';

const SAVE = sample('save-v1.json');

test('a version 1 save opens whole', () => {
  const expected = {
    round: {
      ...{ rows: 4, columns: 5, run: 4, first: 1, moves: [6, 7], undone: [11, 12] },
      ...{ names: ['Ann', 'Маша'], opponent: 'hard', side: 1, seed: 12345 },
    },
    firstRule: 'alternate',
    scores: JSON.parse(SAVE).scores,
    begun: true,
    showValues: false,
  };
  assert.deepEqual(readSave(engine, SAVE), expected);
  assert.equal(writeSave(expected), SAVE);
});

test('a save that cannot be trusted is told from a newer one', () => {
  const damaged = ['', 'null', '[]', '{"version":1}', SAVE.slice(0, -9)];
  for (const [good, bad] of [
    ['[6,7]', '[6,6]'],
    ['[11,12]', '[11,20]'],
    ['"rows":4', '"rows":4.5'],
    ['"rows":4', '"rows":4294967300'],
    ['[3,1,2]', '[3,-1,2]'],
  ]) {
    damaged.push(SAVE.replace(good, bad));
  }
  for (const text of damaged) assert.equal(readSave(engine, text), 'saveDamaged', text);
  assert.equal(readSave(engine, '{"version":2}'), 'saveNewer');
});

test('a version 1 list of recent games opens whole', () => {
  const text = sample('recent-v1.json');
  const games = readRecent(engine, text);
  assert.deepEqual(games, JSON.parse(text).games);
  assert.deepEqual(
    games.map(({ kind }) => kind),
    ['link', 'trial', 'match'],
  );
  assert.equal(writeRecent(games), text);
  for (const [good, bad] of [
    ['"version":1', '"version":2'],
    ['[6,7]', '[6,6]'],
    ['"trial"', '"other"'],
    ['[1,0,2]', '[1]'],
    ['"date":1', '"date":1e99,"x":1'],
  ])
    assert.equal(readRecent(engine, text.replace(good, bad)), 'recentUnreadable', bad);
});

test('a mutated save is refused, or can be played', () => {
  const random = seeded(3);
  const scraps = ['null', '-1', '1e99', '0.5', '"1"', '[]', '{}', '9', ',', 'true'];
  let opened = 0;
  for (let round = 0; round < 8000; round++) {
    const text = mutate(SAVE, scraps, random);
    const match = readSave(engine, text);
    if (typeof match === 'string') continue;
    opened++;
    const browser = createBrowser();
    browser.setItem('m-tic-a-tac-x-toe:match', text);
    const { position, scene } = new Tab(browser);
    assert.equal(position.marks.filter(Boolean).length, match.round.moves.length);
    assert.ok(scene.score.every(Number.isSafeInteger));
  }
  assert.ok(opened > 100);
});
