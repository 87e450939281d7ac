import { expect, test } from 'vitest';
import { DECKS, POINTS } from '../../bear-in-mind/decks.ts';
import { rules as bear } from '../../bear-in-mind/rules.ts';
import { mean, range, sum } from '../../lists.ts';
import { playOut, setupOf } from '../../testing.ts';
import { advise, type Prospects } from './advise.ts';
import { optionsIn, outcomesOf } from './outcomes.ts';
import { playOuts } from './play-outs.ts';
import { isOver } from './position.ts';
import { bestWorth, type Situation } from './situation.ts';
import { Solver } from './solver.ts';
import { freshTable, leadOverPlainPlay, playPlainly } from './testing.ts';

const start = freshTable(DECKS.small!.groupSizes);

test.each([1, 2])(
  'with %i at the table, the solver and the rules over situations agree all along the small deck',
  (seats) => {
    const stakes = { points: POINTS, seats };
    const solver = new Solver(stakes);
    const solved: Prospects = ({ position }) => [solver.worth(position), -solver.worth(position)].slice(0, seats);
    const errors: number[] = [];
    for (const walk of range(25)) {
      for (let at: Situation = start, step = walk; !isOver(at.position); step = (step * 31 + 7) % 1009) {
        if (!at.open) errors.push(bestWorth(advise(stakes, at, solved).worths) - solver.worth(at.position));
        const options = optionsIn(at);
        const outcomes = outcomesOf(at, options[step % options.length]!);
        errors.push(sum(outcomes.map(({ chance }) => chance)) - 1);
        at = outcomes[(step >> 3) % outcomes.length]!.next;
      }
    }
    expect(errors.length).toBeGreaterThan(500);
    expect(errors.filter((error) => !(Math.abs(error) < 1e-9))).toEqual([]);
  },
);

test('play-outs give the leads that real games of plain play have', () => {
  const stakes = { points: POINTS, seats: 3 };
  const late = freshTable([2, 2]);
  const leads = playOuts(stakes)(late);
  // With two pairs left, one time in three the mover takes both pairs, and otherwise the next seat does.
  expect(leads).toEqual([0, 2, -2].map((lead) => expect.closeTo(lead, 9)));

  const games = range(600).map((deal) =>
    playOut(bear, setupOf('small', 3, { deal: `D${deal}` }), Array(3).fill(playPlainly)),
  );
  playOuts(stakes)(start).forEach((lead, seat) => {
    const real = mean(games.map(({ points }) => 1.5 * points[seat]! - sum(points) / 2))!;
    expect(Math.abs(real - lead)).toBeLessThan(0.6);
  });
});

test.each([2, 3, 4])('with %i seats, a seat that takes the advice leads plain play', (seats) => {
  expect(leadOverPlainPlay({ points: POINTS, seats }, DECKS.small!.groupSizes)).toBeGreaterThan(0.3);
});
