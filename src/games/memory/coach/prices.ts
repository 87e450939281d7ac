import { range, sum } from '../../lists.ts';
import { situationOf } from '../bots/options.ts';
import type { Table } from '../table.ts';
import { type Picked, picksOf } from './picks.ts';
import { type Advice, bestCard, bestWorth, type Worths } from './situation.ts';
import { gainOf, moveCost, shareOf, type Stakes } from './stakes.ts';
import type { Question } from './thinker.ts';

/** A cost below this would be written as nothing. */
export const TRIFLE = 0.05;

/** One Take or Risk. */
export interface Choice {
  move: number;
  seat: number;
  open: number;
  took: boolean;
  take: number;
  risk: number;
  cost: number;
  /** The face-down twins that had been seen. */
  twins: number[];
  /** How many cards had not been seen, and how many of those were twins. */
  unseen: number;
  unseenTwins: number;
  /** The points that Take would leave nobody able to win. */
  givenUp: number;
}

export interface PricedMove {
  seat: number;
  /** `isNewBest`: whether an unseen card was the best there was. */
  picks: (Picked & { cost: number; isNewBest: boolean })[];
  cost: number;
  /** What chance added to the mover's lead. */
  luck: number;
}

export interface Prices {
  stakes: Stakes;
  moves: PricedMove[];
  choices: Choice[];
  /** Before each move and at the end: each seat's expected final lead. Alone, that over best play with average luck. */
  leads: number[][];
}

export type Ask = (question: Question) => Promise<Advice[] | undefined>;

function choiceAt({ knowledge, option }: Picked, worths: Worths, stakes: Stakes): Omit<Choice, 'move' | 'seat'> {
  const { open, unknown } = knowledge;
  const { left, cards: twins } = knowledge.group!;
  const [took, take, risk] = [option === 'take', worths.take!, bestCard(worths)];
  const cost = bestWorth(worths) - (took ? take : risk);
  const givenUp = -gainOf({ ...stakes, seats: 1 }, left, open);
  return {
    open,
    took,
    take,
    risk,
    cost,
    twins,
    unseen: unknown.length,
    unseenTwins: left - open - twins.length,
    givenUp,
  };
}

/** Prices every pick of a finished game. Nothing if `ask` gives no answer. */
export async function priceGame(table: Table, points: readonly number[], ask: Ask): Promise<Prices | undefined> {
  const seats = table.setup.team ? 1 : table.setup.seats.length;
  const stakes = { points, seats };
  const picked = picksOf(table);
  const advice = await ask({ stakes, situations: picked.flat().map(({ knowledge }) => situationOf(knowledge)) });
  if (!advice) return undefined;

  const choices: Choice[] = [];
  const leads: number[][] = [];
  let banked = range(seats).map(() => (seats === 1 ? -advice[0]!.prospects[0]! : 0));
  let asked = 0;
  const costed = table.moves.map(({ seat, cards, end }, move) => {
    const { prospects } = advice[asked]!;
    leads.push(banked.map((lead, other) => lead + prospects[(other - (seat % seats) + seats) % seats]!));
    const picks = picked[move]!.map((pick) => {
      const { worths } = advice[asked++]!;
      if (pick.knowledge.mayTake) choices.push({ move, seat, ...choiceAt(pick, worths, stakes) });
      // A stall can be worth more than best play, which may not use it.
      const cost = Math.max(0, bestWorth(worths) - worths[pick.option]!);
      return { ...pick, cost, isNewBest: worths.unseen === bestCard(worths) };
    });
    const won = end === 'match' ? gainOf(stakes, picks[1]!.knowledge.group!.left, cards.length) : 0;
    banked = banked.map((lead, other) => lead + (won - moveCost(stakes)) * shareOf(stakes, other === seat % seats));
    return { seat, picks, cost: sum(picks.map(({ cost }) => cost)) };
  });
  leads.push(banked);

  const moves = costed.map((move, index) => {
    const [before, after] = [index, index + 1].map((at) => leads[at]![move.seat % seats]!);
    return { ...move, luck: after! - before! + move.cost };
  });
  return { stakes, moves, choices, leads };
}

/** The index of the item that cost most, if any cost something. */
export function costliest(items: readonly { cost: number }[]): number | undefined {
  const most = items.reduce((best, { cost }, index) => (cost > items[best]!.cost ? index : best), 0);
  return (items[most]?.cost ?? 0) >= TRIFLE ? most : undefined;
}
