import type { VNode } from 'preact';
import { readDailyBoard } from '../../../commands/daily.ts';
import { games } from '../../../games/index.ts';
import { dealOfTheDay } from '../../../storage/days.ts';
import { currentPlayer } from '../../../storage/players.ts';
import { linkTo, replaceRoute, type Route } from '../../route.ts';
import { startDaily } from '../../start-game.ts';

/** Home's one tap. It is no screen: it leads on to today's table or, once that is done, to its board. */
export async function open({ query }: Route): Promise<VNode | undefined> {
  const game = games.find(({ id }) => id === query.get('game')) ?? games[0]!;
  const [deal, player] = [dealOfTheDay(), currentPlayer()?.id];
  const isDone = (await readDailyBoard(game, deal)).some(({ row }) => row && row.result.players[0] === player);
  if (isDone) replaceRoute(linkTo('daily', { game: game.id }));
  else await startDaily(game, deal, replaceRoute);
  return undefined;
}
