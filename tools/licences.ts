import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** The packages of which a part is in the built app. Workbox's and Cropper's other packages share these licences. */
const SHIPPED = [
  'preact',
  '@preact/signals',
  '@preact/signals-core',
  '@lingui/core',
  'idb-keyval',
  'valibot',
  'papaparse',
  'htmlparser2',
  'entities',
  'marked',
  'numfmt',
  '@zip.js/zip.js',
  'fzstd',
  'pbf',
  'sql.js',
  'qr',
  'ts-fsrs',
  '@cropper/element-image',
  'workbox-window',
  '@fontsource/fredoka',
];

function licenceIn(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`There is no licence file in ${folder}`);
  return readFileSync(join(folder, file), 'utf8');
}

/** Ships licences.txt, which Settings links to. */
export function licences(): Plugin {
  let root = '';
  return {
    name: 'licences',
    configResolved: (config) => void (root = config.root),
    generateBundle() {
      const parts = [
        ['Card Den', licenceIn(root)],
        ...SHIPPED.map((name) => [name, licenceIn(join(root, 'node_modules', name))]),
        // The pictures' package holds no licence file.
        [
          'Noto Emoji, Copyright Google Inc. (@iconify-json/noto; the drawings are minified)',
          readFileSync(join(root, 'tools/Apache-2.0.txt'), 'utf8'),
        ],
      ];
      const source = parts.map(([name, text]) => `${name}\n${'='.repeat(72)}\n\n${text!.trim()}\n`).join('\n\n');
      // The byte order mark names the encoding to a host that does not.
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: `\ufeff${source}` });
    },
  };
}
