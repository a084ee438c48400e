// Reviews seeded losses of Easy, Medium and Hard to Expert on 15x15, and checks each verdict through
// the public exports. Usage: node reviews.js [GAMES] [FIRST_SEED]
import { engine } from '../support/engine.js';
import { reviewFully } from '../support/review.js';
import { loadWasm } from '../support/wasm.js';

const [games = 100, firstSeed = 0] = process.argv.slice(2).map(Number);
const [LOSER, EXPERT, NODES] = [1, 2, 600000];
const c = await loadWasm();

function isProvenLost({ first }, moves) {
  c.ttt_new(15, 15, 5, first);
  for (const cell of moves) c.ttt_move(Math.floor(cell / 15), cell % 15);
  return c.ttt_solve(NODES) === EXPERT;
}

function playLoss(seed) {
  const game = { rows: 15, columns: 15, run: 5, first: 1 + (seed % 2), moves: [] };
  const level = ['easy', 'medium', 'hard'][seed % 3];
  for (let turn = game.first; turn > 0; turn = engine.replay(game).turn)
    game.moves.push(engine.think(game, turn === LOSER ? level : 'expert', seed));
  if (engine.replay(game).result !== EXPERT) throw new Error(`Expert did not win game ${seed}.`);
  return game;
}

let sound = 0;
const [firsts, totals] = [[], []];
for (let seed = firstSeed; seed < firstSeed + games; seed++) {
  const game = playLoss(seed);
  const start = performance.now();
  let first;
  const { decisive } = reviewFully(game, LOSER, (review) => {
    if (review.decisive) first ??= performance.now() - start;
  });
  firsts.push(first);
  totals.push(performance.now() - start);
  const before = game.moves.slice(0, decisive?.step);
  const isNamed =
    decisive?.better &&
    decisive.mover === LOSER &&
    decisive.better.cell !== game.moves[decisive.step];
  if (
    isNamed &&
    !isProvenLost(game, before) &&
    !isProvenLost(game, [...before, decisive.better.cell])
  )
    sound++;
  else console.log(`Game ${seed} has no sound verdict:`, JSON.stringify(decisive), `${game.moves}`);
}

const spread = (times) => {
  const sorted = times.sort((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`;
};
console.log(
  `\n${sound} of ${games} reviews name a move and a better one that are not proven lost.`,
);
console.log(`First result: ${spread(firsts)}. Finished: ${spread(totals)}.`);
