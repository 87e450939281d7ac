import { games } from '../../games/index.ts';
import type { Kit } from '../../games/kit.ts';
import { currentPlayer } from '../../storage/players.ts';
import { resultChanges } from '../../storage/results.ts';
import { players } from '../../storage/shelves.ts';
import { outsideChanges } from '../../storage/writing.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

/** Reads again whenever results change, in this window or another. */
export function useResults<Value>(read: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  return useLoaded(read, [...inputs, resultChanges.value, outsideChanges.value]);
}

/** The id of the player whom a link names, or else of the current one. Before the first game it is empty. */
export function playerAsked(query: URLSearchParams): string {
  return (players.get(query.get('player')) ?? currentPlayer())?.id ?? '';
}

/** By each game's id. */
export async function loadKits(): Promise<Record<string, Kit>> {
  return Object.fromEntries(await Promise.all(games.map(async (game) => [game.id, await game.load()] as const)));
}
