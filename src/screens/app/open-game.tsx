import type { VNode } from 'preact';
import { safeParse } from 'valibot';
import type { Game, Kit } from '../../games/kit.ts';
import { Sitting } from '../../session/sitting.ts';
import { type Save, saveFormat } from '../../storage/formats.ts';
import { latestSave } from '../../storage/players.ts';
import { slotOf } from '../../storage/purposes.ts';
import { saves } from '../../storage/shelves.ts';
import { keep, type Route } from '../route.ts';
import { Table } from '../table/Table.tsx';

/** Each opening starts afresh, even on the same link. */
let openings = 0;

function endedOn({ ended }: Route): Save | undefined {
  const { success, output } = safeParse(saveFormat, ended);
  return success ? output : undefined;
}

/** A game's link leads to its table if there is a game to go on with, and else to its set-up. */
export async function openGame(route: Route, game: Game, kit: Kit): Promise<VNode> {
  const { path, query, draft, dealt } = route;
  const wantsSetUp = path !== game.path || query.toString() !== '' || !!draft;
  const ended = endedOn(route);
  const save = dealt ?? (wantsSetUp ? undefined : (saves.get(route.slot) ?? ended ?? latestSave(game.id)));
  if (!save) return (await import('../set-up/open.tsx')).openSetUp(route, game, kit, ++openings);
  const slot = slotOf(save);
  keep(route, { slot, ended });
  return <Table key={++openings} {...{ route, game, kit }} sit={() => new Sitting(kit.rules, slot, dealt, ended)} />;
}
