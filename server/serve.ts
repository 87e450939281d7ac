import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import sirv from 'sirv';
import type { Options } from './options.ts';

/** Only the files under assets have their contents' hash in their names. Keeping any other holds back updates. */
function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader('Cache-Control', /^\/assets\/[\w.-]+$/.test(path) ? 'max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

function explain({ code, message }: NodeJS.ErrnoException, { port, host }: Pick<Options, 'port' | 'host'>): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop whatever uses it (Card Den may be running already), or choose another with --port. Games saved at one port do not show at another.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose another with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return `"${host}" is not an address of this computer. Check --host.`;
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}

export async function serve(folder: string, address: Pick<Options, 'port' | 'host'>): Promise<Server> {
  // `dev` looks each file up when it is asked for, so that a new build is served without a restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  const server = createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    // The files are small, so each is sent whole, as HTTP allows. sirv throws on a range that makes no sense.
    delete request.headers.range;
    // A build can take a file away while it is being sent. That ends one answer, not the server.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    try {
      files(request, response);
    } catch {
      response.destroy();
    }
  });
  try {
    await once(server.listen(address.port, address.host), 'listening');
  } catch (cause) {
    throw new Error(explain(cause as NodeJS.ErrnoException, address), { cause });
  }
  return server;
}
