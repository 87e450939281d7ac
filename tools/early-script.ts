import { readFileSync } from 'node:fs';

/** One of the scripts in `early/`, as it is written, in a scope that holds its constants. */
export function earlyScript(file: string, constants: Record<string, unknown>): string {
  const source = readFileSync(new URL(`early/${file}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
  const values = Object.values(constants).map((value) => JSON.stringify(value));
  return `(function (${Object.keys(constants).join(', ')}) {\n${source}})(${values.join(', ')})`;
}
