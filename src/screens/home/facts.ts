import { gameById } from '../../games/index.ts';
import type { Game } from '../../games/kit.ts';
import { clockText } from '../../language/format.ts';
import { readBests } from '../../storage/boards.ts';
import { daysInARow } from '../../storage/history.ts';
import { boardOf, playedPrefix } from '../../storage/index-keys.ts';
import { readKeys, under } from '../../storage/reading.ts';
import { readRows } from '../../storage/results.ts';

export interface Facts {
  days: number;
  /** On the board where the player played last. */
  best?: { time: string; game: Game };
}

/** What Home says about a player. It loads after Home, which does not wait for it. */
export async function readFacts(player: string): Promise<Facts> {
  const [days, [row]] = await Promise.all([
    daysInARow(player),
    readKeys(under(playedPrefix(player)), 1).then(readRows),
  ]);
  const time = row && (await readBests(player, boardOf(row.result))).time;
  return {
    days,
    best: row && time !== undefined ? { time: clockText(time), game: gameById(row.result.game)! } : undefined,
  };
}
