import { parseArgs } from 'node:util';

/** Saved games belong to the address, so this never changes. */
const DEFAULT_PORT = 5252;
const DEFAULT_HOST = '127.0.0.1';
const HIGHEST_PORT = 65_535;

export const HELP = `Usage: card-den [options]

Serves Card Den, and prints the address to open.

  --port <number>   the port to listen on (default ${DEFAULT_PORT})
  --host <address>  the address to listen on (default ${DEFAULT_HOST}: this computer only;
                    0.0.0.0 lets other devices on your network in)
  --help            show this text
  --version         show the version

A browser keeps saved games for one address, so use the same host and port each time.`;

export interface Options {
  port: number;
  host: string;
  help: boolean;
  version: boolean;
}

/** Throws an error that names what is wrong. */
export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      host: { type: 'string', default: DEFAULT_HOST },
      help: { type: 'boolean', short: 'h', default: false },
      version: { type: 'boolean', short: 'v', default: false },
    },
  });
  const port = Number(values.port);
  // Port 0 would be another port each time, and an empty host every address.
  if (!/^\d+$/.test(values.port) || port < 1 || port > HIGHEST_PORT)
    throw new Error(`--port takes a number from 1 to ${HIGHEST_PORT}, not "${values.port}".`);
  if (!values.host.trim()) throw new Error(`--host takes an address, such as ${DEFAULT_HOST}.`);
  return { ...values, port };
}
