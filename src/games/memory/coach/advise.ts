import { range } from '../../lists.ts';
import { optionsIn, outcomesOf } from './outcomes.ts';
import type { Advice, Option, Situation, Worths } from './situation.ts';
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

function bestOf(weighed: number[][]): number[] {
  return weighed.reduce((best, other) => (other[0]! > best[0]! ? other : best));
}

/** Prices each option, if the mover finishes this move as well as they can. `afterMove` prices the rest of the game. */
export function advise(stakes: Stakes, situation: Situation, afterMove: Prospects): Advice {
  const weighAll = (from: Situation): number[][] =>
    optionsIn(from).map((option) => weigh(stakes, from, option, follow));
  const follow: Prospects = (next) => (next.open ? bestOf(weighAll(next)) : afterMove(next));

  const weighed = weighAll(situation);
  const worths: Worths = Object.fromEntries(optionsIn(situation).map((option, place) => [option, weighed[place]![0]]));
  if (situation.open && !situation.hasLearnt) worths.stall = weigh(stakes, situation, 'stall', follow)[0];
  return { worths, prospects: bestOf(weighed) };
}
