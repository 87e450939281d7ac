import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST } from './site.ts';

const { version: VERSION } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Whether a request is for a script that Home does without, and that every game needs. */
export const isLaterScript = (url) => /\/assets\/table-.+\.js$/.test(url);

/** How the security policy names the script that stands in a page. */
function scriptHash(html) {
  const [, script = ''] = /<script>(.*?)<\/script>/s.exec(html) ?? [];
  return createHash('sha256').update(script).digest('base64');
}

/** A copy of the build as a later release: another version, and other names for all its scripts. Gives its folder. */
export function copyAsRelease(version) {
  const folder = mkdtempSync(join(tmpdir(), 'card-den-'));
  cpSync(DIST, folder, { recursive: true });
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (name) => name.replace(/\.js$/, '-next.js');
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const before = readFileSync(join(folder, file), 'utf8');
    let text = before.replaceAll(`\`${VERSION}\``, `\`${version}\``);
    for (const name of scripts) text = text.replaceAll(name, renamed(name));
    text = text.replace(scriptHash(before), scriptHash(text));
    // The service worker fetches index.html again only if its revision differs.
    writeFileSync(join(folder, file), text.replace(/(?<=url:"index\.html",revision:")/, 'next'));
  }
  for (const name of scripts) renameSync(join(folder, 'assets', name), join(folder, 'assets', renamed(name)));
  return folder;
}
