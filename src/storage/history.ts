import { dayBefore, dayOf } from './days.ts';
import type { Result } from './formats.ts';
import { dayInPlayedKey, playedPrefix } from './index-keys.ts';
import { countKeys, readKeys, type Span, under } from './reading.ts';
import { readResults, readRows, type Row } from './results.ts';
import { notes, players } from './shelves.ts';

/** A player's games in the order played. */

const PAGE = 200;
/** How far back "recent" reaches, so that reading recent games takes no longer as results pile up. */
const RECENT = 300;

/** The latest first. `path` is a game's id or a board's path. */
export async function recentRows(player: string, path: string, count: number): Promise<Row[]> {
  const keys = await readKeys(under(playedPrefix(player)), RECENT);
  return readRows(keys.filter((key) => key.includes(`/${path}/`)).slice(0, count));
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
  const newest = await Promise.all(players.all.map(({ id }) => readKeys(under(playedPrefix(id)), 1)));
  return (await readRows(newest.flat())).map(({ result }) => result).sort((a, b) => b.finishedAt - a.finishedAt)[0];
}

/** The days in a row with a game, up to today or, if there has been none yet today, yesterday. */
export async function daysInARow(player: string, today = dayOf(new Date())): Promise<number> {
  const days = new Set<string>();
  let span: Span = under(playedPrefix(player));
  for (;;) {
    const keys = await readKeys(span, PAGE);
    for (const key of keys) days.add(dayInPlayedKey(key));
    let day = days.has(today) ? today : dayBefore(today);
    let count = 0;
    for (; days.has(day); day = dayBefore(day)) count++;
    const last = keys[PAGE - 1];
    if (!last || dayInPlayedKey(last) < day) return count;
    span = [`${last}\0`, span[1]];
  }
}
