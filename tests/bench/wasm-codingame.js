// The shipped engine.wasm as an Ultimate engine for match.js. It thinks as it does on the page.
import { createInterface } from 'node:readline';
import { loadWasm } from '../support/wasm.js';

const [ULTIMATE, SIDE, EXPERT] = [2, 9, 4];
const ttt = await loadWasm();
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const read = async () => ((await lines.next()).value ?? process.exit()).split(' ');

ttt.ttt_new_variant(ULTIMATE, SIDE, SIDE, 3, 1);
for (let [count] = await read(); count > 0; count--) ttt.ttt_move(...(await read()));
for (;;) {
  ttt.ttt_move(...(await read()));
  for (let [count] = await read(); count > 0; count--) await read();
  const cell = ttt.ttt_think(EXPERT, 0);
  ttt.ttt_move(Math.floor(cell / SIDE), cell % SIDE);
  console.log(`${Math.floor(cell / SIDE)} ${cell % SIDE}`);
}
