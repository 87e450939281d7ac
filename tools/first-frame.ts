import type { Plugin, Rolldown } from 'vite';
import { earlyScript } from './early-script.ts';
import { homeMarkups } from './facts.ts';

/** Each language's texts, in one order: the pieces of Home's markup in which any two languages differ. */
function homeTexts(): Record<string, string[]> {
  const pieces = Object.entries(homeMarkups).map(([code, markup]) => [code, markup.match(/[^<>"]+/g)!] as const);
  const english = homeMarkups.en!.match(/[^<>"]+/g)!;
  const isText = (_: string, place: number): boolean =>
    english.indexOf(english[place]!) === place && pieces.some(([, own]) => own[place] !== english[place]);
  return Object.fromEntries(pieces.map(([code, own]) => [code, own.filter(isText)]));
}

/** Takes the first script's style sheet out of the build, and gives its rules as the page must write them. */
function takeStyles(bundle: Rolldown.OutputBundle, { viteMetadata }: Rolldown.OutputChunk): string {
  const rules = [...viteMetadata!.importedCss].map((file) => {
    const { source } = bundle[file] as Rolldown.OutputAsset;
    delete bundle[file];
    return String(source).replaceAll('url(./', 'url(./assets/');
  });
  viteMetadata!.importedCss.clear();
  return rules.join('');
}

/** Builds Home into the page, with its styles, so that it shows and its links work before any other file has come. */
export function firstFrame(): Plugin {
  return {
    name: 'first-frame',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle, chunk }) {
        const script = earlyScript('first-frame.js', { TEXTS: homeTexts() });
        // Or a link to a game would fetch Home's pictures too.
        const markup = homeMarkups.en!.replaceAll('<img ', '<img loading="lazy" ');
        // First in the body, where Preact wants it: an element that is moved loses the focus.
        return html
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${takeStyles(bundle!, chunk!)}</style>`)
          .replace('<body>', () => `<body>${markup}<script>${script}</script>`);
      },
    },
  };
}
