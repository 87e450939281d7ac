import { botsFor } from '../memory/bots/bots.ts';
import { Solver } from '../memory/bots/solver.ts';

const POINTS = [0, 0, 1];

/** Eighteen pairs have 1,329 positions, and the smaller tables' are among them. */
export const solver = new Solver(POINTS, 2_003);

export const bots = botsFor({ points: POINTS, solverFor: () => solver });
