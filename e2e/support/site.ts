import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import sirv from 'sirv';

export const DIST = resolve(process.env.CARD_DEN_DIST ?? 'dist');

/** Every test runs under a sub-path, as on GitHub Pages. */
const BASE = '/family/den/';

const FILES = { dev: true, etag: true };

/** A static host of the test's own. A port of its own is an origin of its own, with empty storage. */
export async function startSite(folder = DIST) {
  let files = sirv(folder, FILES);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(BASE)) return response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    if (!site.intercept?.(request, response)) files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const site = {
    port,
    origin: `http://127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}${BASE}`,
    /** Set it to a function that returns true for the requests that it answers itself. */
    intercept: undefined,
    serve: (other) => void (files = sirv(other, FILES)),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
