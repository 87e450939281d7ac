import { transformAsync } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import { lingui } from '@lingui/vite-plugin';
import type { Plugin } from 'vite';

/** How the macros leave a text: a mark, and an object that begins with its id. */
const TEXT_ID = /\/\*\s*i18n\s*\*\/\s*{\s*id: "([^"]+)"/g;

/** Runs Lingui's macros, and fails the build for a text that a language lacks. */
export function texts({ mayBeMissing = false } = {}): Plugin[] {
  const fileOfText = new Map<string, string>();
  const catalogs = new Map<string, string>();
  const macroPlugin: Plugin = {
    name: 'texts',
    enforce: 'pre',
    transform: {
      filter: { id: /\.tsx?$/, code: '@lingui/core/macro' },
      async handler(source, filename) {
        const { code, map } = (await transformAsync(source, {
          filename,
          configFile: false,
          sourceMaps: true,
          parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
          plugins: [macros],
        }))!;
        for (const [, id] of code!.matchAll(TEXT_ID)) fileOfText.set(id!, filename);
        return { code: code!, map };
      },
    },
    moduleParsed({ id, code }) {
      if (id.endsWith('.po')) catalogs.set(id, code!);
    },
    // Lingui knows only the texts that are in a catalog, and so misses one that was never extracted.
    buildEnd(failure) {
      if (failure || mayBeMissing) return;
      for (const [catalog, code] of catalogs) {
        const [, file] = [...fileOfText].find(([id]) => !code.includes(id)) ?? [];
        if (file) this.error(`${catalog} lacks a text of ${file}. Run "npm run texts", and translate it.`);
      }
    },
  };
  return [macroPlugin, ...lingui({ failOnMissing: !mayBeMissing, failOnCompileError: true })];
}
