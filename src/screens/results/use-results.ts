import { games } from '../../games/index.ts';
import type { Kit } from '../../games/kit.ts';
import { resultChanges } from '../../storage/results.ts';
import { outsideChanges } from '../../storage/writing.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

/** Reads again whenever results change, in this window or another. */
export function useResults<Value>(read: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  return useLoaded(read, [...inputs, resultChanges.value, outsideChanges.value]);
}

/** By each game's id. */
export async function loadKits(): Promise<Record<string, Kit>> {
  return Object.fromEntries(await Promise.all(games.map(async (game) => [game.id, await game.load()] as const)));
}
