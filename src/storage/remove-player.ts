import type { Result, Save } from './formats.ts';
import { allRows } from './history.ts';
import { SEEN } from './index-keys.ts';
import { readKeys, under } from './reading.ts';
import { reseating, resultChanges } from './results.ts';
import { players, saves } from './shelves.ts';
import type { Change } from './writing.ts';

export function savesOf(player: string): Save[] {
  return saves.all.filter((save) => save.players.includes(player));
}

/** Takes the player's rows and games in progress too. Those who played with them keep their own rows. */
export async function removePlayer(player: string): Promise<void> {
  const [rows, seen] = await Promise.all([allRows(player), readKeys(under(`${SEEN}${player}/`))]);
  const without = (result: Result): Result['players'] => result.players.map((id) => (id === player ? null : id));
  await players.remove(player, [
    // The stamp stays, so that a backup from before brings the rows back with the player.
    ...rows.flatMap(({ result }) => reseating(result, without(result), result.changedAt)),
    ...[...seen, ...savesOf(player).map((save) => saves.keyOf(save))].map((key): Change => [key]),
  ]);
  await saves.load();
  resultChanges.value++;
}
