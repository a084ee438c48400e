// The page's Expert as an Ultimate engine for match.js.
import { createInterface } from 'node:readline';
import { createEngine } from '../../web/src/engine/engine.js';
import { wasmBytes } from '../support/wasm.js';

const SIDE = 9;
const engine = await createEngine(await WebAssembly.compile(wasmBytes));
const game = { variant: 'ultimate', rows: SIDE, columns: SIDE, run: 3, first: 1, moves: [] };
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const read = async () => ((await lines.next()).value ?? process.exit()).split(' ').map(Number);
const play = ([row, column]) => game.moves.push(row * SIDE + column);

for (let [count] = await read(); count > 0; count--) play(await read());
for (;;) {
  play(await read());
  for (let [count] = await read(); count > 0; count--) await read();
  const cell = engine.thinkByClock(game, 'expert', 0);
  game.moves.push(cell);
  console.log(`${Math.floor(cell / SIDE)} ${cell % SIDE}`);
}
