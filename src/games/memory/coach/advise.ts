import { range } from '../../lists.ts';
import { optionsIn, outcomesOf } from './outcomes.ts';
import type { Advice, Option, Situation } from './situation.ts';
import { gainOf, moveCost, shareOf, type Stakes } from './stakes.ts';

/** What a situation is worth to each seat, the mover first and then in the order of play. */
export type Prospects = (situation: Situation) => number[];

/** What an option is worth to each seat, on average, given what the situations that can follow it are worth. */
export function weigh(stakes: Stakes, situation: Situation, option: Option, prospects: Prospects): number[] {
  const { seats } = stakes;
  const worths = range(seats).map(() => 0);
  for (const { chance, taken, left, passes, next } of outcomesOf(situation, option)) {
    const gain = (taken && gainOf(stakes, left, taken)) - (next.open ? 0 : moveCost(stakes));
    prospects(next).forEach((toCome, later) => {
      const seat = (later + Number(passes)) % seats;
      worths[seat]! += chance * (toCome + gain * shareOf(stakes, seat === 0));
    });
  }
  return worths;
}

/** Prices each option, if the mover finishes this move as well as they can. `afterMove` prices the rest of the game. */
export function advise(stakes: Stakes, situation: Situation, afterMove: Prospects): Advice {
  const follow: Prospects = (next) => (next.open ? playBest(next) : afterMove(next));
  const playBest: Prospects = (from) =>
    optionsIn(from)
      .map((option) => weigh(stakes, from, option, follow))
      .reduce((best, other) => (other[0]! > best[0]! ? other : best));

  const options = optionsIn(situation);
  if (situation.open && !situation.hasLearnt) options.push('stall');
  const worths = Object.fromEntries(options.map((option) => [option, weigh(stakes, situation, option, follow)[0]]));
  return { worths, prospects: playBest(situation) };
}
