import type { Level } from '../../games/game.ts';
import { mean } from '../../games/lists.ts';
import type { Row } from '../../storage/results.ts';
import type { Point } from './Chart.tsx';

export interface Rivalry {
  rival: { player: string } | { bot: Level };
  wins: number;
  games: number;
}

const WEEK = 7 * 86_400_000;
/** The epoch began on a Thursday. */
const FIRST_MONDAY = 4 * 86_400_000;

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string | number): Item[][] {
  const groups = new Map<string | number, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The games that a player won with each rival at the table, the most played rival first. */
export function rivalries(rows: readonly Row[]): Rivalry[] {
  const meetings = rows.flatMap(({ result, seat }) => {
    const rivals = result.setup.seats.flatMap(({ bot }, other): Rivalry['rival'][] => {
      const player = result.players[other];
      if (bot) return [{ bot: bot.level }];
      return player && other !== seat ? [{ player }] : [];
    });
    // Two bots of one level are one rival.
    return groupBy(rivals, (rival) => JSON.stringify(rival)).map(([rival]) => ({
      rival: rival!,
      won: result.scores[seat]!.won,
    }));
  });
  return groupBy(meetings, ({ rival }) => JSON.stringify(rival))
    .map((met) => ({ rival: met[0]!.rival, wins: met.filter(({ won }) => won).length, games: met.length }))
    .sort((one, other) => other.games - one.games);
}

const middleOf = (dots: readonly Point[]): Point => ({
  x: mean(dots.map(({ x }) => x))!,
  y: mean(dots.map(({ y }) => y))!,
});

/** `x` is a time. */
export function weeklyMeans(dots: readonly Point[]): Point[] {
  return groupBy(dots, ({ x }) => Math.floor((x - FIRST_MONDAY) / WEEK)).map(middleOf);
}

/** Each dot, evened out with up to two on either side. */
export function smoothed(dots: readonly Point[]): Point[] {
  return dots.map(({ x }, index) => ({ x, y: middleOf(dots.slice(Math.max(0, index - 2), index + 3)).y }));
}
