import type { Plugin, Rolldown } from 'vite';
import { directionOf, type Language, LANGUAGES } from '../src/language/language.ts';
import { earlyScript } from './early-script.ts';
import { gameFacts, tooOldSentences } from './facts.ts';

/** The scripts and styles that these modules need beyond the first screen's. */
function filesFor(bundle: Rolldown.OutputBundle, ...modules: string[]): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  function withImports(roots: Rolldown.OutputChunk[]): string[] {
    const found = new Set(roots);
    for (const { imports } of found) for (const name of imports) found.add(bundle[name] as Rolldown.OutputChunk);
    return [...found].flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])]);
  }
  const first = withImports(chunks.filter(({ isEntry }) => isEntry));
  const holders = modules.map((module) => {
    const holder = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
    if (!holder) throw new Error(`The build has no ${module}`);
    return holder;
  });
  return withImports(holders).filter((file) => !first.includes(file));
}

/**
 * Gives the page a small first script. It sets the language and the theme, fetches the language and the linked game
 * beside the app's own script, and tells a browser that is too old. The fonts come early too, so that the first screen
 * is laid out once, and not first in a stand-in.
 */
export function headStart(): Plugin {
  return {
    name: 'head-start',
    apply: 'build',
    generateBundle() {
      const source = earlyScript('too-old.js', { SENTENCES: tooOldSentences });
      this.emitFile({ type: 'asset', fileName: 'too-old.js', source });
    },
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        const languages = (Object.keys(LANGUAGES) as Language[]).map((code) => [
          code.split('-')[0]!,
          { code, dir: directionOf(code), files: filesFor(bundle!, `/${code}.po`) },
        ]);
        const games = gameFacts.map(({ path, folder }) => [
          path,
          filesFor(bundle!, '/open-game.tsx', `/${folder}/kit.tsx`),
        ]);
        const constants = { LANGUAGES: Object.fromEntries(languages), FILES: Object.fromEntries(games) };
        const script = `<script>${earlyScript('head-start.js', constants)}</script>`;
        const fonts = Object.keys(bundle!).filter((file) => file.endsWith('.woff2'));
        return {
          // After the app's script, which is then asked for first.
          html: html.replace('></script>', () => `></script>\n    ${script}`),
          tags: fonts.map((href) => ({
            tag: 'link',
            attrs: { rel: 'preload', as: 'font', crossorigin: true, href },
            injectTo: 'head',
          })),
        };
      },
    },
  };
}
