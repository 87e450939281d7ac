import { msg, plural, t } from '@lingui/core/macro';
import { isPortrait } from '../../../ui/media.ts';
import type { ReviewProps, Tip } from '../../kit.ts';
import { gridFor, layOut } from '../grid.ts';
import type { Table } from '../table.ts';
import { Adviser } from './adviser.ts';
import { findHabit, type Habit } from './habits.ts';
import { priceGame, type Prices } from './prices.ts';
import { toTenths } from './worth-words.ts';

const SIDE_TIPS = {
  top: msg`Most slips were at the top of the table. Give those cards a longer look.`,
  bottom: msg`Most slips were at the bottom of the table. Give those cards a longer look.`,
  left: msg`Most slips were on the left of the table. Give those cards a longer look.`,
  right: msg`Most slips were on the right of the table. Give those cards a longer look.`,
};

/** A cost is what such play loses on average. With luck, this game may have lost nothing. */
export function wordsFor(habit: Habit, isAlone: boolean): string {
  if (habit.kind === 'forgets') return t(SIDE_TIPS[habit.side]);
  if (habit.kind === 'hurries') return t`After a miss, take a breath and look at both cards before you go on.`;
  if (!('cost' in habit)) return t`Turn a new card first: you may already know where its twin is.`;
  const cost = toTenths(habit.cost);
  const { givenUp } = habit;
  if (habit.kind === 'risks') {
    return t`On average, risks like these cost ${plural(cost, { one: '# point', other: '# points' })}. Try Take, unless you know where one more is.`;
  }
  return isAlone
    ? t`Taking early gave up ${plural(givenUp, { one: '# point', other: '# points' })}, which on average costs as much as ${plural(cost, { one: '# move', other: '# moves' })}. Try Risk until you have the whole set.`
    : t`On average, taking so early costs ${plural(cost, { one: '# point', other: '# points' })}. Try Risk when one more is known, or likely.`;
}

/** A finished game's prices, from the worker. Nothing for open cards, or if the worker cannot start or ends first. */
export async function askCoach(
  table: Table,
  points: readonly number[],
  signal: AbortSignal,
): Promise<Prices | undefined> {
  if (table.setup.open || signal.aborted) return undefined;
  const adviser = new Adviser();
  signal.addEventListener('abort', () => adviser.leave());
  try {
    return await priceGame(table, points, (question) => adviser.ask(question));
  } finally {
    adviser.leave();
  }
}

function tipForSeat({ state, steps, seats }: ReviewProps<Table>, prices: Prices, seat: number): Tip | undefined {
  const { team } = state.setup;
  const layout = layOut(gridFor(state.groups.length), state.groups.length, isPortrait.value);
  const habit = findHabit({ table: state, steps, prices, layout, isOwn: (mover) => !!team || mover === seat });
  if (!habit) return undefined;
  const tip = wordsFor(habit, prices.stakes.seats === 1);
  const { name } = seats[seat]!;
  const isPlainWhose = team || seats.filter(({ bot }) => !bot).length === 1;
  return { text: isPlainWhose ? tip : t`For ${name}: ${tip}`, move: habit.move };
}

/** The tip of the best person who has one. */
export function tipFor(finished: ReviewProps<Table>, prices: Prices): Tip | undefined {
  const { seats, state } = finished;
  return [...seats.keys()]
    .filter((seat) => !seats[seat]!.bot)
    .sort((one, other) => state.points[other]! - state.points[one]!)
    .map((seat) => tipForSeat(finished, prices, seat))
    .find(Boolean);
}
