// The moves of a puzzle's solution, with both players' in turn.
import { after } from '../../engine/rules.js';

/**
 * @import { Ask } from '../../engine/answers.js'
 * @import { Task } from '../../engine/engine.js'
 * @import { KnownPuzzle } from './collection.js'
 */

/**
 * It is what Hint would say against the puzzle's own replies, so it is as long as the task says.
 * Until the worker has found all of it, there is only the first move.
 * @param {KnownPuzzle} puzzle
 * @param {Task} task
 * @param {Ask} ask
 */
export function solutionOf({ game, side }, task, ask) {
  const key = [task.cell];
  if (task.moves && !task.isExact) return ask('winningLine', game, side, key)?.cells ?? key;
  const cells = [...key];
  for (let left = task.moves; left > 0; left--) {
    const reply = ask('reply', after(game, ...cells), left);
    if (!reply) return key;
    if (reply.cell < 0) break;
    cells.push(reply.cell);
    const next = ask('examine', after(game, ...cells));
    if (!next) return key;
    if (next.cell < 0) break;
    cells.push(next.cell);
  }
  return cells;
}
