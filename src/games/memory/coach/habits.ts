import type { Step } from '../../game.ts';
import { sum } from '../../lists.ts';
import type { Layout } from '../grid.ts';
import type { Table } from '../table.ts';
import { cardSteps } from './card-steps.ts';
import { type Choice, costliest, type Prices, TRIFLE } from './prices.ts';
import { slipRate, type Trial, trialsOf } from './trials.ts';

export type Side = 'top' | 'bottom' | 'left' | 'right';

/** Something that a player did often or dearly enough to be worth a tip. `move` is its costliest example. */
export type Habit = { move: number } & (
  | { kind: 'takes early' | 'risks'; cost: number; givenUp: number }
  | { kind: 'forgets'; side: Side }
  | { kind: 'hurries' | 'starts known' }
);

/** One seat's part in a finished game; in a team, everybody's. */
export interface Evidence {
  table: Table;
  steps: readonly Step[];
  prices: Prices;
  layout: Layout;
  isOwn(seat: number): boolean;
}

const LEAST_COST = 0.5;
const LEAST_TIMES = 3;
/** A next card that comes this soon after a miss leaves no time to take the miss in. */
const HURRIED = 1000;

function dearest({ moves }: Prices, examples: readonly { move: number }[]): number {
  return examples[costliest(examples.map(({ move }) => moves[move]!)) ?? 0]!.move;
}

function choosing(kind: 'takes early' | 'risks', { prices, isOwn }: Evidence): Habit | undefined {
  const isOfKind = ({ took }: Choice): boolean => took === (kind === 'takes early');
  const wrong = prices.choices.filter((choice) => isOwn(choice.seat) && isOfKind(choice) && choice.cost >= TRIFLE);
  const cost = sum(wrong.map(({ cost }) => cost));
  if (cost < LEAST_COST) return undefined;
  return { kind, cost, givenUp: sum(wrong.map(({ givenUp }) => givenUp)), move: wrong[costliest(wrong)!]!.move };
}

/** Passing a twin over is no slip where that was best play. */
function ownTrials({ table, prices, isOwn }: Evidence): Trial[] {
  return trialsOf(table).filter(
    ({ seat, move, found }) => isOwn(seat) && (found || prices.moves[move]!.picks[1]!.cost >= TRIFLE),
  );
}

/** The slips among the suspect trials, if they are many, and `times` as common there as among the rest. */
function slipsAmong(trials: Trial[], isSuspect: (trial: Trial) => boolean, times: number): Trial[] | undefined {
  const suspects = trials.filter(isSuspect);
  const slips = suspects.filter(({ found }) => !found);
  const elsewhere = slipRate(trials.filter((trial) => !isSuspect(trial)));
  return slips.length >= LEAST_TIMES && slipRate(suspects) >= Math.max(0.5, times * elsewhere) ? slips : undefined;
}

function forgetting(evidence: Evidence): Habit | undefined {
  const { rows, columns, places } = evidence.layout;
  const trials = ownTrials(evidence);
  const sides: [Side, (trial: Trial) => boolean][] = [
    ['top', ({ card }) => places[card]!.row <= rows / 2],
    ['bottom', ({ card }) => places[card]!.row >= rows / 2 + 1],
    ['left', ({ card }) => places[card]!.column <= columns / 2],
    ['right', ({ card }) => places[card]!.column >= columns / 2 + 1],
  ];
  const [worst] = sides
    .filter(([, isThere]) => trials.filter((trial) => !isThere(trial)).length >= LEAST_TIMES)
    .map(([side, isThere]) => ({ side, slips: slipsAmong(trials, isThere, 3) ?? [] }))
    // One card that would not stick says nothing of its side of the table.
    .filter(({ slips }) => new Set(slips.map(({ card }) => card)).size >= LEAST_TIMES)
    .sort((one, other) => other.slips.length - one.slips.length);
  return worst && { kind: 'forgets', side: worst.side, move: dearest(evidence.prices, worst.slips) };
}

function hurrying(evidence: Evidence): Habit | undefined {
  const { table, steps, prices } = evidence;
  const turned = cardSteps(table.moves, steps);
  const isHurried = ({ move }: Trial): boolean =>
    table.moves[move - 1]!.end !== 'match' &&
    steps[turned[move]![0]!]!.at - steps[turned[move - 1]!.at(-1)!]!.at < HURRIED;
  const slips = slipsAmong(ownTrials(evidence), isHurried, 1);
  return slips && { kind: 'hurries', move: dearest(prices, slips) };
}

function startingKnown({ prices, isOwn }: Evidence): Habit | undefined {
  const own = prices.moves.flatMap(({ seat, picks }, move) => (isOwn(seat) ? { move, ...picks[0]! } : []));
  const known = own.filter(({ option, cost }) => /^start \d\/1$/.test(option) && cost >= TRIFLE);
  if (known.length < Math.max(LEAST_TIMES, own.length / 5)) return undefined;
  return { kind: 'starts known', move: known[costliest(known)!]!.move };
}

/** The one habit to work on, if any: a choice, which is easiest to change, before a matter of memory. */
export function findHabit(evidence: Evidence): Habit | undefined {
  return (
    choosing('takes early', evidence) ??
    choosing('risks', evidence) ??
    forgetting(evidence) ??
    hurrying(evidence) ??
    startingKnown(evidence)
  );
}
