// The page's Expert as a Gomocup engine, so that match.js can measure what players meet. It takes
// the page's second, whatever time match.js gives it, and knows only what that sends.
// Usage: node wasm-brain.js [MS]. With MS its clock runs fast, so that the second lasts that long.
import { createInterface } from 'node:readline';
import { THINKING_MS } from '../../web/src/engine/clock.js';
import { createEngine } from '../../web/src/engine/engine.js';
import { wasmBytes } from '../support/wasm.js';

const speed = THINKING_MS / Number(process.argv[2] ?? THINKING_MS);
const now = () => performance.now() * speed;
const engine = await createEngine(await WebAssembly.compile(wasmBytes), now);
const game = { run: 5, first: 1, moves: [] };

function think() {
  const cell = engine.thinkByClock(game, 'expert', 0);
  game.moves.push(cell);
  console.log(`${cell % game.columns},${Math.floor(cell / game.columns)}`);
}

for await (const line of createInterface({ input: process.stdin })) {
  const [, column, row] = line.match(/(\d+),(\d+)/)?.map(Number) ?? [];
  if (row !== undefined) game.moves.push(row * game.columns + column);
  if (/^START/.test(line)) {
    game.rows = game.columns = Number(line.split(' ')[1]);
    console.log('OK');
  }
  if (/^INFO rule 1/.test(line)) game.variant = 'exact';
  if (/^INFO rule 4/.test(line)) game.variant = 'renju';
  if (/^(TURN|DONE)/.test(line)) think();
  if (/^END/.test(line)) process.exit();
}
