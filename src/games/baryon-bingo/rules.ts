import type { Rules, Score } from '../game.ts';
import { mean } from '../lists.ts';
import { bot, fit } from './bot.ts';
import { SLOTS, starsOf } from './hand.ts';
import { NEXT } from '../calling/paces.ts';
import { BARY, BINGO, type BingoView, deal, due, play, type Table } from './table.ts';

/** From the first call to the completing claim. */
function elapsed({ phase, since, firstCallAt }: Table, now: number): number {
  return firstCallAt === null ? 0 : (phase === 'calling' ? now : since) - firstCallAt;
}

function outcome(table: Table): Score[] | null {
  if (table.phase !== 'over') return null;
  return table.hands.map((hand, seat) => {
    const won = seat === table.claimer;
    const claimTime = mean(hand.claimTimes);
    return {
      won,
      stars: starsOf(hand),
      time: elapsed(table, table.since),
      ...(claimTime !== undefined && { claimTime: Math.round(claimTime) }),
      ...(won && { prize: hand.baryon.id }),
    };
  });
}

export const rules: Rules<Table, BingoView> = {
  deal,
  play,
  view: ({ bag, ...shown }) => shown,
  actions: () => [BARY, BINGO, NEXT],
  due,
  bot,
  fit,
  isUnderWay: ({ phase }) => phase !== 'over',
  elapsed,
  progress: ({ hands }) => [Math.max(...hands.map(({ held }) => held.length)), SLOTS],
  outcome,
};
