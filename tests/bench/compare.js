// Asks two builds of engine.wasm for the same seeded moves and proofs, prints those in which
// they differ, and compares their times. It exits with 1 on a difference.
// Usage: node compare.js OLD.wasm NEW.wasm
import { seeded } from '../support/random.js';
import { instantiate } from '../support/raw-wasm.js';

// By variant number: the classic game, Vanishing, Ultimate and exactly five. A board that is
// listed again gets other positions.
const BOARDS = [
  '3x3/3 3x4/3 4x4/4 5x5/4 5x5/5 6x5/4 6x7/4 9x9/4 9x9/5 10x10/5 15x15/5 20x20/5 12x12/6 7x20/6 20x20/7 20x20/8',
  '3x3/3 3x3/3 3x3/3',
  '9x9/3 9x9/3 9x9/3',
  '5x5/5 10x10/5 15x15/5',
];
const POSITIONS_A_BOARD = 6;
const [MEDIUM, EXPERT] = [2, 4];

function answerOf(c, name, { variant, rows, columns, run, first, moves }, numbers) {
  c.ttt_new_variant(variant, rows, columns, run, first);
  for (const cell of moves) c.ttt_move(Math.floor(cell / columns), cell % columns);
  return `${c[name](...numbers)}`;
}

if (process.argv.length !== 4) {
  console.error('Usage: node compare.js OLD.wasm NEW.wasm');
  process.exit(2);
}
const engines = await Promise.all(process.argv.slice(2).map(instantiate));
const tallies = {};

/** Asks both, and returns the old one's answer. */
function ask(name, game, numbers = []) {
  tallies[name] ??= { asked: 0, different: 0, ms: [0, 0] };
  const tally = tallies[name];
  const answers = [];
  // They take turns to go first, so that neither gains from the other's warming up.
  for (const index of tally.asked++ % 2 ? [1, 0] : [0, 1]) {
    const start = performance.now();
    answers[index] = answerOf(engines[index], name, game, numbers);
    tally.ms[index] += performance.now() - start;
  }
  if (answers[0] !== answers[1]) {
    tally.different++;
    console.log(`${name}(${numbers}) ${JSON.stringify(game)}\n  ${answers.join('\n  ')}`);
  }
  return JSON.parse(answers[0]);
}

function askAboutPosition(game, seed) {
  for (let level = 1; level <= EXPERT; level++) ask('ttt_think', game, [level, seed]);
  ask('ttt_think_at', game, [1 + (seed % 19), seed]);
  ask('ttt_solve', game, [50000]);
}

/** Positions from games at Medium, the first of them empty. */
function askAboutBoard(variant, board, random) {
  const [rows, columns, run] = board.split(/\D/).map(Number);
  for (let sample = 0; sample < POSITIONS_A_BOARD; sample++) {
    const game = { variant, rows, columns, run, first: 1 + (sample % 2), moves: [] };
    while (game.moves.length < (sample * rows) / 2 && ask('ttt_turn', game))
      game.moves.push(ask('ttt_think', game, [MEDIUM, random(1000)]));
    if (!ask('ttt_turn', game)) game.moves.pop();
    askAboutPosition(game, random(1000));
  }
}

const random = seeded(1);
for (const [variant, boards] of BOARDS.entries())
  for (const board of boards.split(' ')) askAboutBoard(variant, board, random);

const sum = (count) => Object.values(tallies).reduce((total, tally) => total + count(tally), 0);
const different = sum((tally) => tally.different);
const ratio = sum(({ ms }) => ms[1]) / sum(({ ms }) => ms[0]);
for (const tally of Object.values(tallies)) tally.ms = tally.ms.map(Math.round);
console.table(tallies);
console.log(`${different} of ${sum(({ asked }) => asked)} answers differ.`);
console.log(`The new module takes ${ratio.toFixed(2)} times as long as the old.`);
process.exitCode = different > 0 ? 1 : 0;
