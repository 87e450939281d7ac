import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { expect, onTestFinished, test } from 'vitest';
import { sizeBudget } from './size-budget.ts';

const PRECACHE = 1_350_000;

/** Builds a page whose first script and whose lazy one hold so many bytes that gzip cannot shrink. */
function buildWith(first, lazy) {
  const root = mkdtempSync(join(tmpdir(), 'card-den-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const noise = (bytes) => `console.log('${randomBytes(bytes).toString('base64')}');`;
  writeFileSync(join(root, 'index.html'), '<head><script type="module" src="/first.js"></script></head>');
  writeFileSync(join(root, 'first.js'), `${noise(first)} import('./lazy.js');`);
  writeFileSync(join(root, 'lazy.js'), noise(lazy));
  const plugins = [VitePWA({ injectRegister: false, manifest: false }), sizeBudget()];
  return build({ root, base: './', configFile: false, logLevel: 'silent', plugins });
}

test('a build within both budgets passes', async () => {
  await expect(buildWith(40_000, PRECACHE - 80_000)).resolves.toBeDefined();
});

test('the build fails past 45 KB for the first screen', async () => {
  await expect(buildWith(45_000, 100)).rejects.toThrow(/size budget: first screen \d+ of 45000/);
});

test('the build fails past 1.35 MB for the precache', async () => {
  await expect(buildWith(100, PRECACHE)).rejects.toThrow(new RegExp(`size budget: precache \\d+ of ${PRECACHE}`));
});
