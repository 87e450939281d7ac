import { readFileSync } from 'node:fs';
import { minifySync } from 'vite';

/** Comments go and names are shortened. Anything more would bring syntax that old browsers cannot read. */
const GENTLY = { compress: false, codegen: { removeWhitespace: false } };

/** One of the scripts in `early/`, in a scope that holds its constants. */
export function earlyScript(file: string, constants: Record<string, unknown>): string {
  const source = readFileSync(new URL(`early/${file}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
  const values = Object.values(constants).map((value) => JSON.stringify(value));
  const script = `(function (${Object.keys(constants).join(', ')}) {\n${source}})(${values.join(', ')})`;
  return minifySync(file, script, GENTLY).code.trim();
}
