import { baryonBingo } from './baryon-bingo/index.tsx';
import { bearInMind } from './bear-in-mind/index.tsx';
import type { Game } from './kit.ts';
import { pairs } from './pairs/index.tsx';

/** The games, as Home shows them. */
export const games: Game[] = [pairs, bearInMind, baryonBingo];

/** Every table that can be opened: the games and their extras. */
export const tables: Game[] = games.flatMap((game) => [game, ...(game.extras ?? [])]);

export function gameById(id: string): Game | undefined {
  return tables.find((game) => game.id === id);
}
