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
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

export const readSite = (folder = join(root, 'dist')) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));

/** Serves the site as GitHub Pages does: under /repo/, gzipped, and cached for ten minutes. */
export async function startServer() {
  const site = { files: readSite(), bytesSent: 0, stalls: false };
  const server = createServer((request, response) => {
    const [, name] = request.url.match(/^\/repo\/([^?]*)/) ?? [];
    const file = name === '' ? 'index.html' : name;
    if (!Object.hasOwn(site.files, file)) return response.writeHead(404).end();
    const body = gzipSync(site.files[file]);
    const headers = {
      'Cache-Control': 'max-age=600',
      ETag: `"${createHash('sha256').update(body).digest('hex')}"`,
    };
    if (site.stalls)
      return response
        .writeHead(200, { 'Content-Type': TYPES[extname(file)] })
        .write(site.files[file].subarray(0, 20000));
    if (request.headers['if-none-match'] === headers.ETag)
      return response.writeHead(304, headers).end();
    site.bytesSent += body.length;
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
