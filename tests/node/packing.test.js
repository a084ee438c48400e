import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { pack } from '../../web/packing/pack.js';
import { seeded } from '../support/random.js';
import { root } from '../support/run.js';

const packer = readFileSync(join(root, 'build/wasm/packer.wasm'));

async function unpack(packed, length) {
  const c = (await WebAssembly.instantiate(packer)).instance.exports;
  new Uint8Array(c.memory.buffer).set(packed, c.packed_bytes());
  c.unpack(length);
  return Buffer.from(c.memory.buffer, c.plain_bytes(), length);
}

test('what is packed comes back whole', async () => {
  const random = seeded(1);
  const noise = (length, kinds) => Buffer.from(Array.from({ length }, () => random(kinds)));
  const files = [0, 1, 5, 3000].flatMap((length) =>
    [1, 2, 256].map((kinds) => noise(length, kinds)),
  );
  for (const file of [...files, Buffer.alloc(50000, 255), noise(200000, 256)])
    assert.ok(file.equals(await unpack(await pack(packer, file), file.length)));
});

test('the engine packs smaller than with gzip, and too much is refused', async () => {
  const engine = readFileSync(join(root, 'dist/engine.wasm'));
  assert.ok((await pack(packer, engine)).length < 0.85 * gzipSync(engine).length);
  await assert.rejects(pack(packer, Buffer.alloc(300000)), /outgrown/);
});
