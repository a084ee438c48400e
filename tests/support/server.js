import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from './run.js';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

export const readSite = (folder = join(root, 'dist')) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));

const zipped = new WeakMap();
const gzipped = (file) => zipped.get(file) ?? zipped.set(file, gzipSync(file)).get(file);

/** Serves the site as GitHub Pages does: under /repo/, gzipped, and cached for ten minutes. */
export async function startServer(folder) {
  const site = { files: readSite(folder), stalls: false, cutAt: 0, requests: [] };
  const server = createServer((request, response) => {
    site.requests.push(request.url);
    const [, name] = request.url.match(/^\/repo\/([^?]*)/) ?? [];
    const file = name === '' ? 'index.html' : name;
    if (site.movedTo && name !== undefined)
      return response.writeHead(301, { Location: site.movedTo }).end();
    if (!Object.hasOwn(site.files, file))
      return response.writeHead(404, { 'Content-Type': 'text/html' }).end('Not found');
    const body = gzipped(site.files[file]);
    const headers = {
      'Cache-Control': 'max-age=600',
      ETag: `"${createHash('sha256').update(body).digest('hex')}"`,
    };
    const sendUpTo = (byte) => {
      site.goOn = () => response.end(site.files[file].subarray(byte));
      response
        .writeHead(200, { 'Content-Type': TYPES[extname(file)] })
        .write(site.files[file].subarray(0, byte));
    };
    if (site.stalls) return sendUpTo(20000);
    if (site.pausesAt && file === 'index.html')
      return sendUpTo(site.files[file].indexOf(site.pausesAt));
    if (site.cutAt && file === 'index.html') {
      const whole = site.files[file];
      const share = Number(request.url.split('?')[1] ?? site.cutAt);
      // Told no length, a browser cannot know that there was more.
      const length = site.tellsLength ? { 'Content-Length': whole.length } : {};
      response.writeHead(200, { ...length, 'Content-Type': 'text/html', Connection: 'close' });
      const part = whole.subarray(0, Math.floor(whole.length * share));
      return site.tellsLength
        ? response.write(part, () => setTimeout(() => response.destroy(), 1000))
        : response.end(part);
    }
    if (request.headers['if-none-match'] === headers.ETag)
      return response.writeHead(304, headers).end();
    response
      .writeHead(200, {
        ...headers,
        'Content-Encoding': 'gzip',
        'Content-Type': TYPES[extname(file)] ?? 'application/wasm',
      })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}/repo/`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
