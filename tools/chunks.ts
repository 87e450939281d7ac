import type { Rolldown } from 'vite';

const LANGUAGES = ['de', 'es', 'fr'];

/**
 * A few files in place of dozens, since each one is a round trip to the service worker: Home, the table with its
 * set-up, the other screens, and one for each language. A game's own code makes its own files.
 */
export const chunks: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'home', tags: ['$initial'], priority: 4 },
    {
      name: 'table',
      test: /screens\/open-game|src\/ui\/(?!texts\/..\.ts)|src\/games\/[\w-]+\.ts|picture:/,
      priority: 3,
    },
    ...LANGUAGES.map((code) => ({ name: code, test: new RegExp(`/texts/${code}[./]`), priority: 2 })),
    { name: 'screens', test: /src\/screens\/(results|players|settings|backup|decks|print)\//, priority: 1 },
  ],
};
