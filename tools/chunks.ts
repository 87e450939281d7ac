import type { Rolldown } from 'vite';

/**
 * A few files in place of dozens, since each one is a round trip to the service worker: Home, the games with
 * their set-up and table, the other screens, and one for each language.
 */
export const chunks: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'home', tags: ['$initial'], priority: 4 },
    {
      name: 'table',
      test: /screens\/open-game|src\/ui\/|src\/games\/[\w-]+\.ts|picture:|games\/[\w-]+\/kit\.tsx/,
      priority: 3,
    },
    { name: 'screens', test: /src\/screens\/(results|players|settings|backup|decks|print)\//, priority: 1 },
  ],
};
