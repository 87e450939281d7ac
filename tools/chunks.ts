import type { Rolldown } from 'vite';

const GAME = /src\/games\/([\w-]+)\/(kit\.tsx|rules\.ts)$/;

/**
 * A few files in place of dozens, since each one is a round trip to the service worker and a name in the first screen.
 * A group brings along what it imports, unless one before it has that already. What is in no group loads on its own.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'home', tags: ['$initial'] },
  { name: 'table', test: /screens\/open-game|src\/games\/[\w-]+\.ts|picture:/ },
  { name: 'memory', test: /src\/games\/memory\/([\w-]+\.tsx?|bots\/bots\.ts)$/ },
  { name: (id) => GAME.exec(id)?.[1] },
  { name: 'upkeep', test: /screens\/(app\/upkeep|home\/facts)/ },
  { name: 'screens', test: /src\/screens\/(results|players|settings|backup|album|bin|print)\/|GamePage/ },
];

export const chunks: Rolldown.CodeSplittingOptions = {
  groups: GROUPS.map((group, place) => ({ ...group, priority: GROUPS.length - place })),
};
