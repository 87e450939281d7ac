import type { Rolldown } from 'vite';

const GAME = /src\/games\/([\w-]+)\/(kit\.tsx|rules\.ts)$/;

/**
 * A few files in place of dozens, since each one is a round trip to the service worker: Home, the set-up with the
 * table, what the memory games share, each game, and the other screens. A group brings along what it imports.
 */
export const chunks: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'home', tags: ['$initial'], priority: 5 },
    { name: 'table', test: /screens\/open-game|src\/ui\/[\w-]+\.|src\/games\/[\w-]+\.ts|picture:/, priority: 4 },
    { name: 'memory', test: /src\/games\/memory\/(?!paper)/, priority: 3 },
    { name: (id) => GAME.exec(id)?.[1], priority: 2 },
    { name: 'screens', test: /src\/screens\/(results|players|settings|backup|decks|print)\//, priority: 1 },
  ],
};
