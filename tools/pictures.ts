import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';
import { DECKS } from '../src/pictures/decks.ts';
import { PORTRAITS } from '../src/pictures/portraits.ts';

const IMPORT = 'picture:';

let icons: Record<string, { body: string } | undefined> | undefined;

function drawPicture(name: string): string {
  const path = createRequire(import.meta.url).resolve('@iconify-json/noto/icons.json');
  icons ??= (JSON.parse(readFileSync(path, 'utf8')) as { icons: NonNullable<typeof icons> }).icons;
  const icon = icons[name];
  if (!icon) throw new Error(`Noto Emoji has no picture named "${name}"`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">${icon.body}</svg>`;
  return optimize(svg, { floatPrecision: 1, multipass: true }).data;
}

/**
 * Ships the decks' pictures, and each one that the code imports as `picture:name`.
 * The files have no hash in their names, so a window of an older release still finds them after an update.
 */
export function pictures(): Plugin {
  const names = new Set<string>([...Object.values(DECKS).flat(), ...PORTRAITS]);
  return {
    name: 'pictures',
    resolveId: (id) => (id.startsWith(IMPORT) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${IMPORT}`)) return null;
      const name = id.slice(IMPORT.length + 1);
      names.add(name);
      return `export default 'pictures/${name}.svg'`;
    },
    generateBundle() {
      for (const name of names) {
        this.emitFile({ type: 'asset', fileName: `pictures/${name}.svg`, source: drawPicture(name) });
      }
    },
    configureServer(server) {
      server.middlewares.use('/pictures', (request, response) => {
        response.setHeader('Content-Type', 'image/svg+xml').end(drawPicture(request.url!.slice(1, -'.svg'.length)));
      });
    },
  };
}
