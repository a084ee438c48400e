// Seeded games between different levels, for the benchmarks of the review.
import { engine } from '../support/engine.js';

const LEVELS = ['easy', 'medium', 'hard', 'expert'];
const PAIRS = LEVELS.flatMap((x) => LEVELS.filter((o) => o !== x).map((o) => [x, o]));

export const BOARDS = {
  five: { rows: 15, columns: 15, run: 5 },
  renju: { variant: 'renju', rows: 15, columns: 15, run: 5 },
  ultimate: { variant: 'ultimate', rows: 9, columns: 9, run: 3 },
};

export function playedGame(name, seed) {
  const game = { ...BOARDS[name], first: 1, moves: [] };
  for (let turn = game.first; turn > 0; turn = engine.replay(game).turn)
    game.moves.push(engine.think(game, PAIRS[seed % PAIRS.length][turn - 1], seed));
  return game;
}
