import { t } from '@lingui/core/macro';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { games } from '../src/games/index.ts';
import type { Game } from '../src/games/kit.ts';
import { type Language, LANGUAGES } from '../src/language/language.ts';
import { switchLanguage } from '../src/language/texts.ts';
import { TOO_OLD } from '../src/screens/app/too-old.ts';
import { HomeView } from '../src/screens/home/HomeView.tsx';

/** What the build needs to know from the app's own code. `facts.ts` runs this. */

await switchLanguage('en');

const folders = Object.entries(import.meta.glob<Record<string, Game>>('../src/games/*/index.ts', { eager: true }));
const folderOf = (game: Game): string =>
  folders
    .find(([, module]) => Object.values(module).includes(game))![0]
    .split('/')
    .at(-2)!;

export const gameFacts = games.map((game) => ({ name: game.name(), path: game.path, folder: folderOf(game) }));

export const tooOldSentences: Record<string, string> = {};
/** A newcomer's Home in each language. */
export const homeMarkups: Record<string, string> = {};
for (const code of Object.keys(LANGUAGES) as Language[]) {
  await switchLanguage(code);
  tooOldSentences[code] = t(TOO_OLD);
  homeMarkups[code] = renderToString(h(HomeView, {}));
}
