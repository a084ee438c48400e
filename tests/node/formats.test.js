import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readLink, writeLink } from '../../web/src/keeping/link.js';
import { readSave, writeSave } from '../../web/src/keeping/save.js';
import { dictionaries } from '../../web/src/languages/words.js';
import { gameOf } from '../../web/src/model/round.js';
import { sceneOf } from '../../web/src/model/scene.js';
import { engine } from '../support/engine.js';
import { mutate, seeded } from '../support/random.js';

// Players hold saves and links like these. Never change a sample: add one.
const sample = (name) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8').trim();
const SAVE = sample('save-v1.json');
const LINK = sample('link-v1.txt');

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

test('a version 1 link opens whole', () => {
  const round = readLink(engine, LINK);
  assert.deepEqual(round, {
    rows: 4,
    columns: 5,
    run: 4,
    first: 2,
    moves: [6, 0, 19],
    undone: [],
    names: ['Ann', 'Маша'],
    opponent: 'hard',
    side: 2,
    seed: 0,
  });
  assert.equal(writeLink(engine, round), LINK);
});

test('links as they really arrive', () => {
  const expected = readLink(engine, '#board=3x3&run=3&first=x&moves=b1,a0');
  assert.deepEqual(expected.moves, [4, 0]);
  for (const hash of [
    '#BOARD=3X3&RUN=3&FIRST=X&MOVES=B1,A0',
    '#board=3x3&moves=b1%2Ca0',
    '#board=3x3&moves=%20b%201%20,+0a',
    '#board=3x3&moves=b1%20a0',
    '#board=3x3&moves=b1%0D%0A,a0,',
    '#board=3x3&moves=b1,a0.',
    '#moves=b1,a0&board=3x3.',
    '#utm_source=chat&board=3x3&amp;moves=b1,a0&y',
    '#board%3D3x3%26moves%3Db1%2Ca0',
  ]) {
    assert.deepEqual(readLink(engine, hash), expected, hash);
  }
  assert.equal(readLink(engine, '#board=15x15').run, 5);
  assert.equal(readLink(engine, '#top'), undefined);
});

test('a bad link names its cause', () => {
  for (const [hash, cause, move] of [
    ['#moves=b1,a0,c2,b1', 'taken', 4],
    ['#moves=a0,b0,a1,b1,a2,c2', 'gameOver', 6],
    ['#moves=b1,d0', 'offBoard', 2],
    ['#moves=b1%00', 'unreadable', 1],
    [`#moves=b${' '.repeat(61)}12`, 'offBoard', 1],
    ['#moves=а0', 'cyrillic', 1],
    ['#board=big', 'badBoard'],
    ['#board=21x3', 'badSize'],
    ['#board=3x3&run=4', 'badRun'],
    ['#board=3x3&run=4294967299', 'badRun'],
    ['#board=3x3&first=z', 'badPlayer'],
    [`#board=3x3&x=${'a'.repeat(8192)}`, 'linkTooLong'],
  ]) {
    const bad = readLink(engine, hash);
    assert.deepEqual([bad.cause, bad.move], [cause, move], hash);
  }
});

test('a mutated link is refused for a cause, or is a legal game that reads back', () => {
  const random = seeded(2);
  const scraps = [
    '&',
    '=',
    ',',
    '%',
    '%00',
    '%E0%A4',
    '\ud800',
    'x',
    '99',
    '-',
    ' ',
    'а',
    '<b>',
    '&moves=',
    '&board=',
  ];
  const seen = { good: 0, bad: 0 };
  for (let round = 0; round < 4000; round++) {
    const link = readLink(engine, mutate(LINK, scraps, random));
    if (!link) continue;
    seen[link.moves ? 'good' : 'bad']++;
    if (link.moves)
      assert.deepEqual(gameOf(readLink(engine, writeLink(engine, link))), gameOf(link));
    else assert.ok(link.cause in dictionaries.en);
  }
  assert.ok(seen.good > 200 && seen.bad > 200);
});

test('a mutated save is refused, or can be played', () => {
  const random = seeded(3);
  const scraps = ['null', '-1', '1e99', '0.5', '"1"', '[]', '{}', '9', ',', 'true'];
  let opened = 0;
  for (let round = 0; round < 8000; round++) {
    const match = readSave(engine, mutate(SAVE, scraps, random));
    if (typeof match === 'string') continue;
    opened++;
    const { position, score } = sceneOf(engine, { match, mode: { kind: 'match' }, answers: {} });
    assert.equal(position.marks.filter(Boolean).length, match.round.moves.length);
    assert.ok(score.every(Number.isSafeInteger));
  }
  assert.ok(opened > 100);
});
