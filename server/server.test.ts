import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readOptions } from './options.ts';
import { serve } from './serve.ts';

describe('options', () => {
  test('the default is loopback, on the one port that saved games belong to', () => {
    expect(readOptions([])).toMatchObject({ host: '127.0.0.1', port: 5252 });
    expect(readOptions(['--port=8080', '--host', '::1'])).toMatchObject({ host: '::1', port: 8080 });
  });

  test.each([
    [['--port', '0'], '"0"'],
    [['--port', '65536'], '"65536"'],
    [['--port', '80.5'], '"80.5"'],
    [['--port', 'many'], '"many"'],
    [['--port'], '--port'],
    [['--host', ''], '--host'],
    [['--colour'], '--colour'],
    [['dist'], 'dist'],
  ])('%j is refused by name', (args, named) => {
    expect(() => readOptions(args)).toThrow(named);
  });
});

describe('serving', () => {
  const root = mkdtempSync(join(tmpdir(), 'card-den-'));
  let server;
  let port;

  beforeAll(async () => {
    for (const folder of ['dist/assets', 'dist-private']) mkdirSync(join(root, folder), { recursive: true });
    for (const file of ['index.html', 'sw.js', 'manifest.webmanifest', 'assets/app-1234.js'])
      writeFileSync(join(root, 'dist', file), file);
    for (const file of ['private.txt', 'dist-private/private.txt']) writeFileSync(join(root, file), 'private');
    server = await serve(join(root, 'dist'), { host: '127.0.0.1', port: 0 });
    port = server.address().port;
  });

  afterAll(() => {
    server.close();
    rmSync(root, { recursive: true });
  });

  /** `fetch` would tidy the path before sending it. */
  const ask = (path, method = 'GET', headers = {}) =>
    new Promise((resolve, reject) => {
      request({ host: '127.0.0.1', port, path, method, headers, agent: false }, (response) =>
        resolve(response.resume()),
      )
        .on('error', reject)
        .end();
    });

  test('only files with a hash in their names may be kept', async () => {
    for (const path of ['/', '/index.html', '/sw.js', '/manifest.webmanifest'])
      expect(await ask(path)).toMatchObject({ statusCode: 200, headers: { 'cache-control': 'no-cache' } });
    expect((await ask('/manifest.webmanifest')).headers['content-type']).toBe('application/manifest+json');
    expect((await ask('/assets/app-1234.js')).headers['cache-control']).toContain('immutable');
  });

  test.each([
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/..%2fprivate.txt',
    '/assets/../../private.txt',
    '/../dist-private/private.txt',
    '/assets/',
    '/%00',
    '/%E0%A4%A',
    '/missing.js',
  ])('%s is not found', async (path) => {
    expect((await ask(path)).statusCode).toBe(404);
  });

  test.each(['bytes=50-10', 'bytes=5-2', 'bytes=-', 'bytes=a-b', 'bytes=0-1,3-4', 'lines=1'])(
    'the range %s gets the whole file',
    async (range) => {
      expect(await ask('/index.html', 'GET', { range })).toMatchObject({
        statusCode: 200,
        headers: { 'content-length': '10' },
      });
    },
  );

  test('it takes nothing in', async () => {
    expect((await ask('/', 'POST')).statusCode).toBe(405);
  });

  test('a port in use is named, and no other is taken', async () => {
    await expect(serve(root, { host: '127.0.0.1', port })).rejects.toThrow(`Port ${port} is in use`);
  });
});
