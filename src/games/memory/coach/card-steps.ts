import type { Step } from '../../game.ts';
import type { Move } from '../table.ts';

/** For each move of a game of hidden cards: where in the steps each of its cards was turned. */
export function cardSteps(moves: readonly Move[], steps: readonly Step[]): number[][] {
  let next = 0;
  return moves.map(({ cards }) =>
    cards.map((card) => {
      while (steps[next]!.action !== card) next++;
      return next++;
    }),
  );
}

/** How many steps lead up to a move's pick, so that it can be played again. */
export function stepsBefore(turned: readonly number[], pick: number): number {
  return pick ? turned[pick - 1]! + 1 : turned[0]!;
}
