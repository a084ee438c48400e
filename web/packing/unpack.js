// A page on disk cannot fetch a file, so the whole game travels inside index.html, packed by
// packer.c. This puts each part in its place, and starts it.

/** @param {string} base64 */
function bytesOf(base64) {
  const letters = atob(base64);
  return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
}

async function unpack() {
  const packer = new Response(bytesOf(PACKER)).body?.pipeThrough(
    new DecompressionStream('deflate'),
  );
  const { instance } = await WebAssembly.instantiate(await new Response(packer).arrayBuffer());
  const c = /** @type {Record<string, (count?: number) => number>} */ (instance.exports);
  const { buffer } = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  const packed = document.getElementById('packed')?.textContent ?? '';
  new Uint8Array(buffer).set(bytesOf(packed), c.packed_bytes());
  c.unpack(PLAIN_LENGTH);
  return new Uint8Array(buffer, c.plain_bytes(), PLAIN_LENGTH);
}

/**
 * The security policy admits the script and the style by their hashes.
 * @param {string} tag
 * @param {string} textContent
 */
const insert = (tag, textContent) =>
  document.head.append(Object.assign(document.createElement(tag), { textContent }));

window.unpackGame = async () => {
  const bytes = await unpack();
  const engine = WebAssembly.compile(bytes.slice(0, ENGINE_LENGTH));
  const [script, markup, style] = new TextDecoder().decode(bytes.slice(ENGINE_LENGTH)).split('\0');
  insert('style', style);
  document.body.insertAdjacentHTML('beforeend', markup);
  insert('script', script);
  await window.startGame(await engine);
};
