import type { VNode } from 'preact';
import type { Game, Kit } from '../games/kit.ts';
import { latestSave } from '../storage/players.ts';
import { saves, slotOf } from '../storage/shelves.ts';
import { pinSlot, type Route } from './route.ts';
import { SetUp } from './set-up/SetUp.tsx';
import { Table } from './table/Table.tsx';

/** Each opening starts afresh, even on the same link. */
let openings = 0;

/** A game's link leads to its table if there is a game to go on with, and else to its set-up. */
export function openGame({ path, query, slot, dealt }: Route, game: Game, kit: Kit): VNode {
  const wantsSetUp = path !== game.path || query.toString() !== '';
  const save = dealt ?? (wantsSetUp ? undefined : (saves.get(slot) ?? latestSave(game.id)));
  if (!save) return <SetUp key={++openings} game={game} kit={kit} query={query} />;
  pinSlot(slotOf(save));
  return <Table key={++openings} game={game} kit={kit} slot={slotOf(save)} dealt={dealt} />;
}
