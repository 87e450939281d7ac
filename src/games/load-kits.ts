import { games } from './index.ts';
import type { Kit } from './kit.ts';

/** By each game's id. */
export async function loadKits(): Promise<Record<string, Kit>> {
  return Object.fromEntries(await Promise.all(games.map(async (game) => [game.id, await game.load()] as const)));
}
