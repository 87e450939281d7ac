import type { Player, Save } from './formats.ts';
import { changeSetting, setting } from './settings.ts';
import { latestOf, players, saves } from './shelves.ts';

/** Everybody, those who played last first. */
export function latestPlayers(): Player[] {
  const ids = new Set([...setting('recentPlayers'), ...players.all.map(({ id }) => id)]);
  return [...ids].flatMap((id) => players.get(id) ?? []);
}

export function currentPlayer(): Player | undefined {
  return latestPlayers()[0];
}

/** The first of these becomes the current player. */
export function bringForward(ids: readonly string[]): void {
  changeSetting('recentPlayers', [...new Set([...ids, ...setting('recentPlayers')])]);
}

/** The current player's latest game at this table; at one with no seats, anybody's. */
export function latestSave(game: string): Save | undefined {
  const id = currentPlayer()?.id ?? '';
  return latestOf(
    saves.all.filter((save) => save.game === game && (!save.players.length || save.players.includes(id))),
  );
}
