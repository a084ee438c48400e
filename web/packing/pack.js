// The build's side of packer.c.

/**
 * @param {BufferSource} packer  packer.wasm.
 * @param {Uint8Array} bytes
 */
export async function pack(packer, bytes) {
  const { instance } = await WebAssembly.instantiate(packer);
  const c = /** @type {Record<string, (count?: number) => number>} */ (instance.exports);
  const { buffer } = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  new Uint8Array(buffer).set(bytes, c.plain_bytes());
  const length = c.pack(bytes.length);
  if (!length) throw new Error('The page has outgrown CAPACITY in web/packing/packer.c.');
  return Buffer.from(buffer, c.packed_bytes(), length);
}
