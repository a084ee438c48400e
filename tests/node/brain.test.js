import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run, scratch } from '../support/run.js';
import { loadWasm } from '../support/wasm.js';

const BRAIN = 'build/pbrain-tictactoe';
const talk = (...lines) =>
  run(BRAIN, [], { input: lines.join('\r\n') })
    .stdout.trim()
    .split('\n');
const match = (...args) =>
  run('node', ['tests/bench/match.js', '--games', '2', '--nodes', '500', '--ms', '60000', ...args]);

test('the brain speaks the protocol', () => {
  const replies = talk(
    'ABOUT',
    'BEGIN',
    'START 21',
    'start 20',
    'INFO timeout_turn 0',
    'INFO new 1',
    '',
    'TURN 19,19',
    'TURN 19,19',
    'TAKEBACK 19,19',
    'RESTART',
    'BEGIN',
    'DANCE',
    'INFO rule 4',
    'TURN 0,0',
    'INFO rule 8',
    'TURN 0,1',
    'END',
    'ABOUT',
  );
  const expected = [
    /^name="/,
    /^ERROR/,
    /^ERROR/,
    /^OK/,
    /^\d+,\d+$/,
    /^ERROR/,
    /^OK/,
    /^OK/,
    /^\d+,\d+$/,
    /^UNKNOWN/,
    /^ERROR.*size.*rule/,
    /^ERROR only rules/,
  ];
  assert.equal(replies.length, expected.length);
  for (const [index, pattern] of expected.entries()) assert.match(replies[index], pattern);
});

test('BOARD takes marks in any order, with X as the column', () => {
  const marks = ['0,0,2', '0,1,2', '0,2,2', '0,3,2', '11,5,1', '8,5,1', '10,5,1', '9,5,1'];
  assert.deepEqual(talk('RECTSTART 12,6', 'BOARD', ...marks, 'DONE'), ['OK', '7,5']);
});

test('under rule 4 the player who started keeps off the forbidden cells', () => {
  const gapInSix = ['4,7', '5,7', '6,7', '8,7', '9,7'].map((point) => `${point},1`);
  const others = ['0,0', '0,2', '0,4', '0,6', '0,8'].map((point) => `${point},2`);
  const reply = (...marks) =>
    talk('START 15', 'INFO rule 4', 'INFO max_node 2000', 'BOARD', ...marks, 'DONE')[1];
  assert.match(reply(...gapInSix, ...others), /^(?!7,7$)\d+,\d+$/);
  assert.equal(reply(...gapInSix, ...others, '0,10,2'), '7,7');
  assert.match(match('--game', 'renju', BRAIN, BRAIN).stdout, /0 forfeits\n.*0 forfeits/s);
});

test('a long line is read whole, or refused', () => {
  const replies = (turn) => talk('START 15', 'INFO max_node 1', turn, 'TAKEBACK 7,12');
  assert.equal(replies(`TURN 7,${' '.repeat(247)}12`)[2], 'OK');
  assert.match(replies(`TURN 7,${'0'.repeat(247)}12`)[1], /^ERROR/);
  assert.match(replies('TURN 7,1\u00002')[1], /^ERROR/);
});

test('START takes one side or two', () => {
  assert.deepEqual(talk('START 15 15', 'START 15,15'), ['OK', 'OK']);
  assert.match(talk('START 15 15 15')[0], /^ERROR/);
});

test('a command of several lines gets one answer, once it is whole', () => {
  assert.deepEqual(talk('START 15', 'SWAP2BOARD', '7,7', '8,7', '9,9', 'DONE', 'RESTART'), [
    'OK',
    'UNKNOWN the swap2 opening is not supported',
    'OK',
  ]);
  assert.deepEqual(talk('START 15', 'BOARD', '7,7,2'), ['OK']);
});

test('a five ends the game wherever it lies', () => {
  for (const player of [1, 2]) {
    const five = [0, 1, 2, 3, 4].map((x) => `${x},0,${player}`);
    assert.match(talk('START 15', 'BOARD', ...five, '9,9,1', '9,12,2', 'DONE')[1], /^ERROR.*over/);
  }
});

/** How long the brain thinks about each of two moves, by the clock of support/fake_clock.c. */
function thinkingTimes(settings) {
  const [one, both] = [['TURN 1,1'], ['TURN 1,1', 'TURN 13,13']].map((turns) => {
    const input = ['START 15', ...settings.map((text) => `INFO ${text}`), ...turns].join('\n');
    const { stdout, stderr } = run('build/brain-with-fake-clock', [], { input });
    assert.match(stdout, new RegExp(`^OK\n(\\d+,\\d+\n){${turns.length}}$`));
    return stderr.length;
  });
  return [one, both - one];
}

test('each clock binds, beside max_node too', () => {
  const [longTurn, manyNodes] = ['timeout_turn 3600000', 'max_node 2000000000'];
  // A move gets a fifteenth of the time that is left, or its turn's time if that is less.
  for (const [settings, allowed] of [
    [[], [1000, 1000]],
    [
      [longTurn, 'timeout_match 3000'],
      [200, 187],
    ],
    [
      [manyNodes, 'timeout_turn 40'],
      [40, 40],
    ],
    [
      [longTurn, manyNodes, 'time_left 1500'],
      [100, 94],
    ],
    [
      ['timeout_match 30000', 'time_left 3000'],
      [200, 187],
    ],
    [
      ['timeout_turn 60', 'time_left 3000'],
      [60, 60],
    ],
  ]) {
    for (const [move, ms] of thinkingTimes(settings).entries()) {
      const spare = allowed[move] - ms;
      assert.ok(spare > 0 && spare <= 10, `${settings}: ${ms} ms of ${allowed[move]}`);
    }
  }
});

test('a clock that has run below zero leaves no time to think', () => {
  assert.deepEqual(thinkingTimes(['time_left -1']), thinkingTimes(['time_left 0']));
});

test('the brain and the wasm are the same search', async () => {
  const c = await loadWasm();
  c.ttt_new(15, 15, 5, 1);
  const moves = [
    [3, 2],
    [4, 4],
    [5, 3],
    [2, 6],
  ];
  for (const [column, row] of moves) c.ttt_move(row, column);
  const cell = c.ttt_think(4, 0);
  const board = moves.map((move, index) => `${move},${1 + (index % 2)}`);
  assert.equal(
    talk('START 15', 'INFO max_node 300000', 'BOARD', ...board, 'DONE')[1],
    `${cell % 15},${Math.floor(cell / 15)}`,
  );
});

test('the match runner plays both colours, and an illegal move forfeits', () => {
  assert.match(match(BRAIN, BRAIN).stdout, /A scores 50\.0% ± .*0 forfeits\n.*0 forfeits/s);
  const cheat = `sh -c 'while read -r word; do case $word in START*) echo OK;; DONE*) echo 15,0;; END*) exit;; esac; done'`;
  assert.match(match(BRAIN, cheat).stdout, /A scores 100\.0%.*2 forfeits/s);
  assert.match(match(BRAIN, 'true').stderr, /did not start/);
});

test('a recorded match goes on where it stopped, and only between the same engines', (context) => {
  const record = join(scratch(context), 'record');
  const result = (...args) => match('--games', '4', ...args, BRAIN, BRAIN).stdout.split('\n')[0];
  match('--record', record, BRAIN, BRAIN);
  const start = readFileSync(record, 'utf8');
  assert.equal(result('--record', record), result());
  const whole = readFileSync(record, 'utf8');
  assert.ok(whole.startsWith(start));
  assert.equal(whole.trim().split('\n').length, 2);
  assert.match(match('--record', record, BRAIN, 'true').stderr, /other engines/);
});
