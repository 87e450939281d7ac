import { baryonBingo } from './baryon-bingo/index.ts';
import { bearInMind } from './bear-in-mind/index.ts';
import type { Game, GamePage } from './kit.ts';
import { lotto } from './lotto/index.ts';
import { pairs } from './pairs/index.ts';

/** The games, as Home shows them. */
export const games: Game[] = [pairs, bearInMind, baryonBingo, lotto];

/** Every table that can be opened: the games and their extras. */
export const tables: Game[] = games.flatMap((game) => [game, ...(game.extras ?? [])]);

/** The loader of a game's own page, by its link. */
export function pageAt(link: string): (() => Promise<GamePage>) | undefined {
  const pages = games.flatMap(({ path, pages = {} }) =>
    Object.entries(pages).map(([key, load]) => [`${path}/${key}`, load] as const),
  );
  return pages.find(([path]) => path === link)?.[1];
}

export function gameById(id: string): Game | undefined {
  return tables.find((game) => game.id === id);
}
