#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { HELP, type Options, readOptions } from './options.ts';
import { serve } from './serve.ts';

const inPackage = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

function stop(message: string, code: number): never {
  console.error(`card-den: ${message}`);
  process.exit(code);
}

/** The names under which a browser can reach the server. */
function hostsOf({ address }: AddressInfo, asked: string): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [isIPv6(asked) ? `[${asked}]` : asked];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map((one) => one.address);
}

async function start(options: Options): Promise<void> {
  if (!existsSync(inPackage('dist/index.html'))) throw new Error('The app has not been built. Run "npm run build".');
  const bound = (await serve(inPackage('dist'), options)).address() as AddressInfo;
  for (const host of hostsOf(bound, options.host)) console.log(`Card Den is at http://${host}:${options.port}/`);
  if (!/^(127\.|::1$)/.test(bound.address))
    console.log('Other devices can play and save there. To install it on them, it needs an https address.');
}

let options: Options;
try {
  options = readOptions(process.argv.slice(2));
} catch (cause) {
  stop(`${(cause as Error).message}\nSee card-den --help.`, 2);
}

if (options.help) console.log(HELP);
else if (options.version)
  console.log((JSON.parse(readFileSync(inPackage('package.json'), 'utf8')) as { version: string }).version);
else await start(options).catch((cause: Error) => stop(cause.message, 1));
