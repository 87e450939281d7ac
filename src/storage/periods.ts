import { boardInPlayedKey, boardKey, type BoardName, boardPath, playedFrom, playedPrefix } from './index-keys.ts';
import { readKeys } from './reading.ts';
import { readRows } from './results.ts';
import { players } from './shelves.ts';
import { DAY, now } from './stamps.ts';

/** A board's rows within a span of time. They are found by date, so older results cost nothing. */

export const PERIODS = ['all', 'month', 'week'] as const;
export type Period = (typeof PERIODS)[number];

/** Local midnight on the month's first day, or on Monday. */
export function startOf(period: 'month' | 'week', today = new Date()): number {
  const day = period === 'month' ? 1 : today.getDate() - ((today.getDay() + 6) % 7);
  return new Date(today.getFullYear(), today.getMonth(), day).getTime();
}

/** The player's rows on a board since then, the latest first. What a wrong clock dated ahead is left out. */
export async function playedSince(player: string, board: BoardName, since: number): Promise<string[]> {
  const end = since > 0 ? playedFrom(player, since - 1) : `${playedPrefix(player)}\uffff`;
  const keys = since < now() + DAY ? await readKeys([playedFrom(player, now() + DAY), end]) : [];
  return keys.filter((key) => boardPath(boardInPlayedKey(key)) === boardPath(board));
}

/** In the board's order. */
export async function boardKeysSince(board: BoardName, since: number): Promise<string[]> {
  const played = await Promise.all(players.all.map(({ id }) => playedSince(id, board, since)));
  return (await readRows(played.flat())).map(({ result, seat }) => boardKey(result, seat)).sort();
}
