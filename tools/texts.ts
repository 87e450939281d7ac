import { type PluginItem, transformAsync } from '@babel/core';
import extract, { type ExtractedMessage } from '@lingui/babel-plugin-extract-messages';
import macros from '@lingui/babel-plugin-lingui-macro';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { lingui } from '@lingui/vite-plugin';
import type { Plugin } from 'vite';

/** A text that is in no catalog would show as its id. */
async function refuseNewTexts(): Promise<PluginItem> {
  const [catalog] = await getCatalogs(getConfig());
  const english = (await catalog!.read('en'))!;
  function onMessageExtracted({ id }: ExtractedMessage): void {
    if (!english[id]) throw new Error('This file has a new text. Run "npm run texts", and translate it.');
  }
  return [extract, { onMessageExtracted }];
}

/** Runs Lingui's macros, compiles the `.po` files, and fails for a text that a language lacks. */
export async function texts({ mayBeMissing = false } = {}): Promise<Plugin[]> {
  const plugins = mayBeMissing ? [macros] : [macros, await refuseNewTexts()];
  // Babel is called here, since its plugin for Vite needs Node 22.
  const runMacros: Plugin = {
    name: 'text-macros',
    enforce: 'pre',
    transform: {
      filter: { id: /\.tsx?$/, code: '@lingui/core/macro' },
      async handler(source, filename) {
        const { code } = (await transformAsync(source, {
          filename,
          configFile: false,
          retainLines: true,
          parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
          plugins,
        }))!;
        return { code: code!, map: null };
      },
    },
  };
  return [runMacros, ...lingui({ failOnMissing: !mayBeMissing, failOnCompileError: true })];
}
