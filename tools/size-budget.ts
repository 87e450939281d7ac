import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** In gzipped bytes. The first screen's language comes on top of its budget, and a quarter of the precache is SQLite. */
export const BUDGETS = { 'first screen': 45_000, precache: 1_350_000 };
export type Sizes = typeof BUDGETS;

const found = (text: string, pattern: RegExp): string[] => [
  ...new Set([...text.matchAll(pattern)].map((match) => match[1]!)),
];

export function precachedFiles(dist: string): string[] {
  return found(readFileSync(join(dist, 'sw.js'), 'utf8'), /\burl"?:\s*"([^"]+)"/g);
}

/** The page, and every script and style sheet that it names: all that Home needs before it answers a tap. */
function firstScreenFiles(dist: string): string[] {
  return ['index.html', ...found(readFileSync(join(dist, 'index.html'), 'utf8'), /"\.\/([^"]+\.(?:js|css))"/g)];
}

export function measureSizes(dist: string): Sizes {
  const gzipped = (files: string[]): number =>
    files.reduce((total, file) => total + gzipSync(readFileSync(join(dist, file)), { level: 9 }).length, 0);
  return { 'first screen': gzipped(firstScreenFiles(dist)), precache: gzipped(['sw.js', ...precachedFiles(dist)]) };
}

/** Throws, naming the part, if one is over its budget. */
function checkSizes(dist: string): string {
  const parts = Object.entries(measureSizes(dist)) as [keyof Sizes, number][];
  const report = ([part, size]: (typeof parts)[number]): string => `${part} ${size} of ${BUDGETS[part]} bytes gzipped`;
  const over = parts.filter(([part, size]) => size > BUDGETS[part]);
  if (over.length) throw new Error(`Over the size budget: ${over.map(report).join('; ')}`);
  return parts.map(report).join('; ');
}

export function sizeBudget(): Plugin {
  let check = (): void => {};
  return {
    name: 'size-budget',
    apply: 'build',
    enforce: 'post',
    // A build that fails writes nothing, and its own error must be the one that shows.
    writeBundle({ dir }) {
      // On stderr, since `npm pack` builds too, and scripts read its answer.
      check = () => console.warn(checkSizes(dir!));
    },
    // After the service worker has been written.
    closeBundle: { order: 'post', sequential: true, handler: () => check() },
  };
}
