import type { Result } from './formats.ts';
import { boardInPlayedKey, type BoardName, playedFrom, playedPrefix } from './index-keys.ts';
import { countKeys, readKeys, under } from './reading.ts';
import { readResults, readRows, type Row } from './results.ts';
import { notes, players } from './shelves.ts';
import { compareTimes, DAY, now } from './stamps.ts';

/** A player's games in the order played. */

/** How far back "recent" reaches, so that reading recent games takes no longer as results pile up. */
const RECENT = 300;

/** The latest first, and after them those that a wrong clock dated ahead. */
async function recentKeys(player: string, count: number): Promise<string[]> {
  const [[first, end], tomorrow] = [under(playedPrefix(player)), playedFrom(player, now() + DAY)];
  const spans = await Promise.all([readKeys([tomorrow, end], count), readKeys([first, tomorrow], count)]);
  return spans.flat().slice(0, count);
}

/** The latest first. `where` is a game's id, a board's path, or a test of the board. */
export async function recentRows(
  player: string,
  where: string | ((board: BoardName) => boolean),
  count: number,
): Promise<Row[]> {
  const isWanted = (key: string): boolean =>
    typeof where === 'string' ? key.includes(`/${where}/`) : where(boardInPlayedKey(key));
  return readRows((await recentKeys(player, RECENT)).filter(isWanted).slice(0, count));
}

/** The latest first. */
export async function allRows(player: string): Promise<Row[]> {
  return readRows(await readKeys(under(playedPrefix(player))));
}

export function countGames(player: string): Promise<number> {
  return countKeys(under(playedPrefix(player)));
}

/** The result finished last on this device; if that one is gone, the newest there is. */
export async function latestResult(): Promise<Result | undefined> {
  const note = notes.get('latestResult');
  const [noted] = await readResults(note ? [note.value] : []);
  if (noted) return noted;
  const newest = await readRows((await Promise.all(players.all.map(({ id }) => recentKeys(id, 1)))).flat());
  return newest.map(({ result }) => result).sort((a, b) => compareTimes([b.finishedAt], [a.finishedAt]))[0];
}
