import type { Rolldown } from 'vite';

const GAME = /src\/games\/([\w-]+)\/(kit\.tsx|rules\.ts)$/;
const TABLE = /screens\/app\/open-game|src\/games\/[\w-]+\.ts|calling\/(Next|pace|Upright)|ui\/(Lesson|taps)|picture:/;
const MEMORY = /src\/games\/(memory\/([\w-]+\.tsx?|bots\/bots\.ts|coach\/parts\.tsx)|pairs\/pairs\.css)$/;

/**
 * A few files in place of dozens, since each one is a round trip to the service worker.
 * A group brings along what it imports, unless one before it has that already. What is in no group loads on its own.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'home', tags: ['$initial'] },
  { name: 'table', test: (id) => TABLE.test(id) || MEMORY.test(id) },
  { name: (id) => GAME.exec(id)?.[1] },
  { name: 'upkeep', test: /screens\/(app\/upkeep|home\/facts)/ },
  { name: 'learning', test: /src\/study\/(read|due)\./ },
  { name: 'screens', test: /src\/screens\/(results|players|settings|backup|album|bin|print)\/|GamePage/ },
  { name: 'room', test: /src\/games\/(calling|[\w-]+\/(caller|card))\// },
  { name: 'set-up', test: /screens\/set-up\/open/ },
  { name: 'deck-parts', test: /screens\/(deck-parts\/EntryCards|parts\/(FileButton|Select)|decks\/Decks)\./ },
  { name: 'sending', test: /screens\/(sending\/wrap|class\/(Get|Class))\.|src\/sending\/(hand-in|challenge)/ },
];

export const chunks: Rolldown.OutputOptions = {
  codeSplitting: { groups: GROUPS.map((group, place) => ({ ...group, priority: GROUPS.length - place })) },
};
