// The shipped engine.wasm as a Gomocup engine, so that match.js can measure what players meet. It
// thinks for as long as on the page, whatever time it is given, and knows only what match.js sends.
import { createInterface } from 'node:readline';
import { loadWasm } from '../support/wasm.js';

const [SIDE, EXPERT, EXACTLY_FIVE] = [15, 4, 3];
const ttt = await loadWasm();

function think() {
  const cell = ttt.ttt_think(EXPERT, 0);
  const [row, column] = [Math.floor(cell / SIDE), cell % SIDE];
  ttt.ttt_move(row, column);
  console.log(`${column},${row}`);
}

for await (const line of createInterface({ input: process.stdin })) {
  const [, column, row] = line.match(/(\d+),(\d+)/) ?? [];
  if (row) ttt.ttt_move(row, column);
  if (/^START/.test(line)) console.log(ttt.ttt_new(SIDE, SIDE, 5, 1) ? 'ERROR' : 'OK');
  if (/^INFO rule 1/.test(line)) ttt.ttt_new_variant(EXACTLY_FIVE, SIDE, SIDE, 5, 1);
  if (/^(TURN|DONE)/.test(line)) think();
  if (/^END/.test(line)) process.exit();
}
