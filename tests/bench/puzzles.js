// Times the opening of each rung and of eight weeks of days, and the replies to a sample of moves.
import { engine } from '../support/engine.js';

const FEBRUARY_2027 = 20850;
const slowest = { examine: 0, reply: 0 };
function timed(task, ...details) {
  const start = performance.now();
  const answer = engine[task](...details);
  slowest[task] = Math.max(slowest[task], Math.round(performance.now() - start));
  return answer;
}

const days = Array.from({ length: 56 }, (_, day) => engine.dailies(FEBRUARY_2027 + day)).flat();
for (const { game } of [...engine.ladder(), ...days]) {
  const task = timed('examine', game);
  for (const cell of engine.read(game).legal) {
    if (game.variant || cell === task.cell || cell % 10 === 0)
      timed('reply', { ...game, moves: [...game.moves, cell] }, task.moves);
  }
}
console.log(
  `\nPuzzles: the slowest opens in ${slowest.examine} ms; the slowest reply takes ${slowest.reply} ms.`,
);
