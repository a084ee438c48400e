import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { run, scratch } from '../support/run.js';

const GAME = 'build/checked/tictactoe'; // built with the sanitizers
const X_WINS = 'a0\nb0\na1\nb1\na2\n';

function play(input, ...flags) {
  const { status, stdout, stderr } = run(GAME, ['--first', 'x', ...flags], { input });
  assert.deepEqual([status, stderr], [0, '']);
  return stdout;
}

test('it shows the board and the turn, and keeps score over rounds', () => {
  assert.match(
    play('b1\n'),
    /\n {3}0 {2}1 {2}2\na {2}\. {2}\. {2}\.\nb {2}\. {2}X {2}\.\n.*\n\nO to move/,
  );
  const draw = 'a0 a1 a2 b1 b0 b2 c1 c0 c2'.replaceAll(' ', '\n');
  assert.match(
    play(X_WINS + draw),
    /^X wins\nScore: X 1, O 0, draws 0$.*^Draw\nScore: X 1, O 0, draws 1$/ms,
  );
});

test('piped moves in any dress give the same game', () => {
  for (const input of [
    X_WINS.replaceAll('\n', '\r\n'),
    X_WINS.replaceAll('\n', '\r'),
    `\ufeff${X_WINS}`,
    Buffer.from(`\ufeff${X_WINS}`, 'utf16le'),
    X_WINS.replaceAll('\n', '\n\n  \n'),
    X_WINS.trim(),
    'a,0\nb-0\na1.\nb, 1\n2-a\n',
    `A0\n b0 \na 1\n1b\n${' '.repeat(500)}a2\n`,
  ]) {
    assert.equal(play(input), play(X_WINS));
  }
});

test('several moves may share a line', () => {
  const quiet = (output) => output.replaceAll(/. to move:\n/g, '');
  for (const line of ['a0 b0 a1 b1 a2', 'a0,b0,a1,b1,a2.', 'a,0 b,0; A1b1 2a'])
    assert.equal(quiet(play(line)), quiet(play(X_WINS)));
  assert.match(play('a0 a1 c2', '--o', 'expert'), /O plays b1.*O plays a2.*O wins/s);
  assert.match(
    play('a0 a0 b1'),
    /a0: that cell is taken.\nThe line was not played from b1 on.\nO to/,
  );
  assert.match(play('a0 b0 a1 b1 a2 c2'), /not played from c2 on.\nX wins/);
  assert.match(play('a0 b0 what'), /X to move:\nThat is not a move.*\nX to move:\n$/);
});

test('output that cannot be written is an error', () => {
  for (const flags of ['', '--help', '--x easy --o easy']) {
    const { status, stderr } = run('sh', ['-c', `${GAME} ${flags} >&-`], { input: X_WINS });
    assert.equal(status, 1);
    assert.match(stderr, /cannot write/);
  }
});

test('a bad move names its cause, and the same player goes again', () => {
  for (const [line, cause] of [
    ['b1', 'taken'],
    ['d7', 'off the board'],
    ['what', 'not a move'],
    ['с2', 'keyboard layout'],
    ['a0'.repeat(100000), 'too long'],
  ]) {
    assert.match(play(`b1\n${line}\n`), new RegExp(`O to move:\n.*${cause}.*\nO to move:\n$`));
  }
});

test('hint, undo, help and quit', () => {
  assert.match(play('a0\nb1\na1\nHINT\n'), /Hint: a2, it blocks a line/);
  assert.match(play('a0\nb0\na1\nhint\n'), /Hint: a2, it blocks a line, but the game is lost/);
  assert.match(play('undo\n'), /no move to undo/);
  assert.match(play('help\n'), /hint.*\nundo.*\nsolution.*\nhelp.*\nquit/);
  assert.equal(play('?\n'), play('help\n'));
  for (const word of ['quit', 'q', 'EXIT']) assert.doesNotMatch(play(`${word}\n${X_WINS}`), /wins/);
  assert.match(
    play('a0\nundo\n', '--o', 'expert'),
    /O plays b1.*\n(\w( {2}\.){3}\n){3}\nX to move:\n$/s,
  );
});

test('computers play by the seed', () => {
  assert.match(play('', '--x', 'expert', '--o=expert'), /^Draw$/m);
  const game = (seed) => play('', '--board', '9x12', '--x', 'easy', '--o', 'hard', '--seed', seed);
  assert.equal(game('1'), game('1'));
  assert.notEqual(game('1'), game('2'));
  const starters = [...'123456'].map(
    (seed) => play('', '--first', 'random', '--seed', seed).match(/(.) to move/)[1],
  );
  assert.equal(new Set(starters).size, 2);
});

test('a bad flag exits 2 with the cause, and --help exits 0', () => {
  for (const [flags, cause] of [
    ['--board 2x3', /3 to 20/],
    ['--board 21', /3 to 20/],
    ['--board wide', /rows x columns/],
    ['--run 4', /longer side/],
    ['--board exact3x3', /--board.*exact3x3.*too small/],
    ['--run 4294967299', /3 to 8/],
    ['--first y', /x, o or random/],
    ['--x genius', /human, easy/],
    ['--seed 1.5', /whole number/],
    ['--seed', /missing/],
    ['--colour', /unknown flag/],
  ]) {
    const { status, stderr } = run(GAME, flags.split(' '));
    assert.equal(status, 2, flags);
    assert.match(stderr, cause);
  }
  assert.match(play('', '--help'), /^Usage/);
  assert.equal(play('', '--board', '15'), play('', '--board', '15x15'));
});

test('in Renju X starts, is told the forbidden cells, and is refused there', () => {
  const shown = play('h6 a0 h8 a2 g7 a4 i7 a6\nh7\n', '--board', 'renju', '--first', 'random');
  assert.match(shown, /Forbidden to X: h7\n.*h7: X may not make two threes.*X to move/s);
  const { status, stderr } = run(GAME, ['--board', 'renju', '--first', 'o']);
  assert.equal(status, 2);
  assert.match(stderr, /--first o: the other player always starts/);
});

test('colour only on a terminal, and not with NO_COLOR', () => {
  const command = `${GAME} --x easy --o easy`;
  const options =
    process.platform === 'darwin'
      ? ['-q', '/dev/null', ...command.split(' ')]
      : ['-qec', command, '/dev/null'];
  const onTerminal = (NO_COLOR) =>
    run('script', options, {
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { ...process.env, TERM: 'xterm', NO_COLOR },
    }).stdout;
  const outputs = [onTerminal(''), onTerminal('1'), play(X_WINS)];
  assert.ok(outputs.every((output) => output.includes('Score')));
  assert.deepEqual(
    outputs.map((output) => output.includes('\x1b[')),
    [true, false, false],
  );
});

test('make install honours DESTDIR and PREFIX', (context) => {
  const folder = scratch(context);
  run('make', ['install', `DESTDIR=${folder}`, 'PREFIX=/opt/my games']);
  assert.match(run(join(folder, 'opt/my games/bin/tictactoe'), ['--help']).stdout, /^Usage/);
});

test('--puzzle plays a rung, with hints, a wrong move and the solution', () => {
  const puzzle = (rung, input) => run(GAME, ['--puzzle', rung], { input }).stdout;
  assert.match(
    puzzle('26', 'd1 d3\nd2'),
    /X wins in 3.*Right. O plays a1.*X wins in 1.*Solved!\n$/s,
  );
  assert.match(
    puzzle('26', 'undo\nc2 d1\nhint\nhint\nd1\nundo\nsolution'),
    /no move to undo.*After c2 and O's d3.*not played from d1 on.*sets up a fork.*play d1.*X plays d1.*That is the solution/s,
  );
  assert.match(puzzle('106', 'a0\nb1'), /Only one move saves X.*After a0.*O wins.*Solved!\n$/s);
  for (const [flags, cause] of [
    [['0'], /rungs 1 to 158/],
    [['159'], /rungs 1 to 158/],
    [['one'], /whole number/],
    [['1', '--board', '5x5'], /its own board/],
  ]) {
    const { status, stderr } = run(GAME, ['--puzzle', ...flags]);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
