import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameOf } from '../../web/src/engine/rules.js';
import { readLink, writeLink } from '../../web/src/model/link.js';
import { dictionaries } from '../../web/src/ui/words.js';
import { engine } from '../support/engine.js';
import { linkTo, write } from '../support/links.js';
import { mutate, seeded } from '../support/random.js';
import { sample } from '../support/samples.js';
import { Tab } from '../support/tab.js';

const LINK = sample('link-v1.txt');
const CHECKED = sample('link-v2.txt');
const TRAILERS = [
  ')',
  '!',
  '?',
  '…',
  '»',
  '"',
  '>',
  '\u200b',
  ').',
  '!\u200b»',
  ...['?utm_source=x', '/', '*', '👍🏽', '❤️', '#_=_'],
];

test('a version 1 link opens whole', () => {
  const { kind, round } = readLink(engine, LINK);
  assert.equal(kind, 'trial');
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
});

test('links as they really arrive', () => {
  const expected = readLink(engine, '#board=3x3&run=3&first=x&moves=b1,a0');
  assert.deepEqual(expected.round.moves, [4, 0]);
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
  assert.equal(readLink(engine, '#board=15x15').round.run, 5);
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
    ['#h8h7i7', 'isRecord'],
    ['#board=15x15&moves=h8h7', 'isRecord'],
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
    '&board=ultimate',
    '&board=vanishing',
  ];
  const links = [
    CHECKED,
    LINK,
    LINK,
    '#board=ultimate&moves=d4,b4,f4,h4,e4,a0',
    '#board=vanishing&moves=a0,b0,a1,b1,c2,c0,a2',
  ];
  const seen = { good: 0, bad: 0 };
  for (let round = 0; round < 6000; round++) {
    const link = readLink(engine, mutate(links[round % 5], scraps, random));
    if (!link) continue;
    seen[link.round ? 'good' : 'bad']++;
    if (link.round)
      assert.deepEqual(gameOf(readLink(engine, write(link)).round), gameOf(link.round));
    else assert.ok(link.cause in dictionaries.en);
  }
  assert.ok(seen.good > 200 && seen.bad > 200);
});

test('a version 2 link opens whole, for the player to move', () => {
  const link = readLink(engine, CHECKED);
  assert.deepEqual(link, {
    kind: 'link',
    round: {
      ...{ rows: 15, columns: 15, run: 5, first: 2, moves: [112, 118, 133], undone: [] },
      ...{ names: ['Ann & Co.', 'Маша'], opponent: 'friend', side: 1, seed: 123456789 },
    },
    score: [1, 0, 2],
    isSent: true,
  });
  assert.deepEqual(readLink(engine, write(link)), link);
  const { round } = readLink(engine, sample('link-v2-invitation.txt'));
  assert.deepEqual([round.first, round.moves, round.side], [1, [], 2]);
  assert.equal(readLink(engine, linkTo({ moves: [0, 3, 1, 4, 2] })).round.side, 2);
});

test('a link cut at any length says so', () => {
  const trial = (round) =>
    write({ kind: 'trial', round: { ...readLink(engine, LINK).round, ...round } });
  const links = [
    CHECKED,
    trial({}),
    trial({ moves: [], names: ['', 'Bob.'] }),
    linkTo({ names: ['👩‍👩‍👧', '%&=,'] }),
  ];
  for (const link of links) {
    assert.ok(readLink(engine, link).round);
    for (let length = 2; length < link.length; length++) {
      for (const trailer of ['', '…', '...'])
        assert.deepEqual(
          readLink(engine, link.slice(0, length) + trailer),
          { cause: 'cutShort' },
          link.slice(0, length),
        );
    }
  }
});

test('the check lets harmless changes through, and no others', () => {
  const expected = readLink(engine, CHECKED);
  for (const hash of [
    CHECKED.replaceAll('&', '&amp;'),
    CHECKED.replaceAll(',', '%2C'),
    CHECKED.replace('board', 'BOARD').replace('h13', 'H\u200b13'),
    `${CHECKED}&utm_source=chat`,
    `#${encodeURIComponent(CHECKED.slice(1))}`,
  ])
    assert.deepEqual(readLink(engine, hash), expected, hash);
  for (const hash of [
    CHECKED.replace('h7', 'h8'),
    CHECKED.replace('1-0-2', '9-0-2'),
    CHECKED.replace('h7', 'h10'),
  ])
    assert.deepEqual(readLink(engine, hash), { cause: 'altered' }, hash);
});

test("what a sentence leaves at a link's end does not matter", () => {
  for (const link of [LINK, CHECKED, '#board=15x15', linkTo({})]) {
    for (const trailer of TRAILERS.flatMap((text) => [text, encodeURIComponent(text)]))
      assert.deepEqual(readLink(engine, link + trailer), readLink(engine, link), link + trailer);
  }
});

test('a link with a check knows where it ends, whatever follows', () => {
  for (const link of [CHECKED, linkTo({ names: ['Ann', ''] }), sample('link-v2-guest.txt')])
    for (const tail of [',a0', '3', 'Your%20turn', '&moves=b1', '&board=4x4&x=Eve', '-thanks'])
      assert.deepEqual(readLink(engine, link + tail), readLink(engine, link), link + tail);
  const escaped = `#${encodeURIComponent(CHECKED.slice(1))}?utm_source=x`;
  assert.deepEqual(readLink(engine, escaped), readLink(engine, CHECKED));
});

test("a link with a guest's token opens whole", () => {
  const text = sample('link-v2-guest.txt');
  const link = readLink(engine, text);
  assert.deepEqual(
    [link.guest, link.round.names, link.round.moves],
    ['1x9k2pz4m0qa', ['Ann', 'Bob'], [4, 0]],
  );
  assert.deepEqual(readLink(engine, writeLink(engine, link, link.round.side)), link);
});

test("a link to a record's game keeps the record's names for cells", () => {
  const text = sample('link-v2-record.txt');
  const link = readLink(engine, text);
  assert.deepEqual([link.round.coordinates, link.round.moves], ['h8', [112, 98]]);
  assert.equal(writeLink(engine, link), text);
});

test('the size limit comes before any reading, for every kind of link', () => {
  for (const start of ['#learn=move', '#puzzle=1', '#review&moves=b1', '#moves=b1', '#top']) {
    const tab = new Tab();
    tab.open(`${start}&z=${'a'.repeat(9000)}`);
    assert.deepEqual([tab.screen, tab.hash], ['play', '']);
    assert.match(tab.notice, /too long/);
  }
});
