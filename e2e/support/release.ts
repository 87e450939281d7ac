import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST } from './site.ts';

export const { version: VERSION } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Whether a request is for a script that index.html does not name, so that the app fetches it when it needs it. */
export function isLaterScript(url, release = DIST) {
  const [script] = /assets\/.+\.js$/.exec(url) ?? [];
  return !!script && !readFileSync(join(release, 'index.html'), 'utf8').includes(script);
}

/** A copy of the build as a later release: another version, and other names for all its scripts. Gives its folder. */
export function copyAsRelease(version) {
  const folder = mkdtempSync(join(tmpdir(), 'card-den-'));
  cpSync(DIST, folder, { recursive: true });
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (name) => name.replace(/\.js$/, '-next.js');
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    let text = readFileSync(join(folder, file), 'utf8').replaceAll(`\`${VERSION}\``, `\`${version}\``);
    for (const name of scripts) text = text.replaceAll(name, renamed(name));
    // The service worker fetches index.html again only if its revision differs.
    writeFileSync(join(folder, file), text.replace(/(?<=url:"index\.html",revision:")/, 'next'));
  }
  for (const name of scripts) renameSync(join(folder, 'assets', name), join(folder, 'assets', renamed(name)));
  return folder;
}
