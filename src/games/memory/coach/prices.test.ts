import { describe, expect, test } from 'vitest';
import { DECKS, POINTS, RISK, TAKE } from '../../bear-in-mind/decks.ts';
import { rules as bear } from '../../bear-in-mind/rules.ts';
import type { Action, Setup } from '../../game.ts';
import { range, sum } from '../../lists.ts';
import { replay } from '../../steps.ts';
import { after, botMover, inOrder, setupOf } from '../../testing.ts';
import { cardSteps, stepsBefore } from './card-steps.ts';
import { costliest, priceGame } from './prices.ts';
import { Solver } from './solver.ts';
import { askHere, freshTable, recorded } from './testing.ts';

// The small deck in order: duplets 0–1, 2–3, 4–5; triplets 6–8, 9–11; the quartet 12–15.
const priced = async (setup: Setup, ...actions: Action[]) =>
  (await priceGame(after(bear, inOrder(bear, setup), ...actions), POINTS, askHere))!;
const forTwo = setupOf('small', 2);

test('a choice has its price whatever came of it', async () => {
  const [lucky, unlucky] = await Promise.all([8, 9].map((card) => priced(forTwo, 6, 7, RISK, card)));
  expect(lucky!.choices).toEqual(unlucky!.choices);
  expect(lucky!.choices).toMatchObject([{ took: false, twins: [], unseen: 14, unseenTwins: 1 }]);
  expect(lucky!.choices[0]!.cost).toBeCloseTo(2.0573 + 1.5822, 3);
});

test('taking while the third is known costs, and names the card', async () => {
  const { choices, moves } = await priced(forTwo, 8, 0, 6, 7, TAKE);
  expect(choices).toMatchObject([{ move: 1, seat: 1, took: true, twins: [8], givenUp: 3 }]);
  expect(choices[0]!.cost).toBeGreaterThan(2);
  expect(costliest(moves)).toBe(1);
});

test('the right choice and then the wrong card is a cost of the card', async () => {
  const { choices, moves } = await priced(forTwo, 8, 0, 6, 7, RISK, 9);
  expect(choices[0]!.cost).toBe(0);
  expect(moves[1]!.picks[2]!.cost).toBeGreaterThan(2);
});

test('a quartet offers two choices, and a whole group none', async () => {
  const { choices } = await priced(forTwo, 0, 1, 12, 13, RISK, 14, TAKE);
  expect(choices.map(({ open, took }) => [open, took])).toEqual([
    [2, false],
    [3, true],
  ]);
});

test('a team is priced as one player alone', async () => {
  const actions = [8, 0, 6, 7, TAKE, 12, 13, RISK, 2];
  const [team, alone] = await Promise.all(
    [setupOf('small', 3, { team: true }), setupOf('small')].map((setup) => priced(setup, ...actions)),
  );
  expect(team!.leads).toEqual(alone!.leads);
  expect(team!.choices.map(({ take, risk }) => [take, risk])).toEqual(
    alone!.choices.map(({ take, risk }) => [take, risk]),
  );
});

test('with no answer there are no prices', async () => {
  expect(await priceGame(after(bear, inOrder(bear, forTwo), 0, 1), POINTS, async () => undefined)).toBeUndefined();
});

const par = -new Solver({ points: POINTS, seats: 1 }).worth(freshTable(DECKS.small!.groupSizes).position);

describe.each([1, 2, 3])('forgetful games with %i at the table', (seats) => {
  const games = range(6).map((game) =>
    recorded(
      bear,
      setupOf('small', seats, { deal: `D${game}`, first: game % seats }),
      Array(seats).fill(botMover(bear, { level: 'easy' })),
    ),
  );

  test('have a price for each Take and Risk in order, and a lead that ends on the score', async () => {
    for (const { table, steps } of games) {
      const { choices, moves, leads } = (await priceGame(table, POINTS, askHere))!;
      const answers = steps.filter(({ action }) => action === TAKE || action === RISK);
      expect(choices.map(({ seat, took }) => [seat, took ? TAKE : RISK])).toEqual(
        answers.map(({ by, action }) => [by, action]),
      );
      expect(moves.every(({ cost, luck }) => cost >= 0 && Number.isFinite(cost + luck))).toBe(true);
      const { points } = table;
      const lead =
        seats > 1 ? points[0]! - (sum(points) - points[0]!) / (seats - 1) : par - moves.length - (26 - points[0]!);
      expect(leads.at(-1)![0]).toBeCloseTo(lead, 9);
    }
  });

  test('can be taken up again just before any pick', () => {
    for (const { table, steps } of games) {
      cardSteps(table.moves, steps).forEach((turned, move) => {
        for (const pick of turned.keys()) {
          const { moves, open, phase } = replay(bear, table.setup, steps.slice(0, stepsBefore(turned, pick)));
          expect([moves.length, open, phase]).toEqual([
            move,
            table.moves[move]!.cards.slice(0, pick),
            pick > 1 ? 'choose' : 'pick',
          ]);
        }
      });
    }
  });
});
