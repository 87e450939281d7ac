import { transformAsync } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';

/** How the macros leave a text: a mark, and an object that begins with its id. */
const TEXT_ID = /(\/\*\s*i18n\s*\*\/\s*{\s*id: )"([^"]+)"/g;

const [catalog] = await getCatalogs(getConfig());

/**
 * Runs Lingui's macros, compiles the `.po` files, and fails for a text that a language lacks.
 * A text is shipped under its place in the English file, since Lingui's own ids would be a third of each language.
 */
export async function texts({ mayBeMissing = false } = {}): Promise<Plugin> {
  const english = (await catalog!.read('en'))!;
  const places = new Map(Object.keys(english).map((id, place) => [id, place]));

  async function runMacros(source: string, filename: string): Promise<string> {
    const plugins = filename.endsWith('x') ? (['typescript', 'jsx'] as const) : (['typescript'] as const);
    const options = {
      filename,
      configFile: false,
      retainLines: true,
      parserOpts: { plugins: [...plugins] },
      plugins: [macros],
    };
    return (await transformAsync(source, options))!.code!.replace(TEXT_ID, (text, before: string, id: string) => {
      if (places.has(id)) return `${before}"${places.get(id)}"`;
      if (mayBeMissing) return text;
      throw new Error(`${filename} has a new text. Run "npm run texts", and translate it.`);
    });
  }

  async function compile(file: string): Promise<string> {
    const translated = (await catalog!.read(/([\w-]+)\.po$/.exec(file)![1]!))!;
    const messages = Object.entries(english).map(([id, { message }]) => {
      const translation = translated[id]?.translation;
      if (!translation && !mayBeMissing) throw new Error(`${file} lacks a translation of "${message}".`);
      return compileMessageOrThrow(translation || message!);
    });
    return `export const messages = JSON.parse(${JSON.stringify(JSON.stringify(messages))});`;
  }

  return {
    name: 'texts',
    enforce: 'pre',
    load: { filter: { id: /\.po$/ }, handler: async (file) => ({ code: await compile(file), moduleType: 'js' }) },
    transform: {
      filter: { id: /\.tsx?$/, code: '@lingui/core/macro' },
      handler: async (source, file) => ({ code: await runMacros(source, file), map: null }),
    },
  };
}
