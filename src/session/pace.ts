import type { Rules } from '../games/game.ts';
import { readSteps } from '../games/steps.ts';
import type { Play } from '../storage/formats.ts';

/** The times at which a game's progress first reached 1, 2, 3 and so on. They tell nothing of the cards. */
export function paceOf(rules: Rules, { setup, steps }: Pick<Play, 'setup' | 'steps'>): number[] {
  const pace: number[] = [];
  let state = rules.deal(setup);
  for (const step of readSteps(steps)) {
    state = rules.play(state, step) ?? state;
    const [done] = rules.progress(state);
    while (pace.length < done) pace.push(rules.elapsed(state, step.at));
  }
  return pace;
}

/** How far a game at this pace had come by then. */
export function progressAt(pace: readonly number[], elapsed: number): number {
  return pace.filter((time) => time <= elapsed).length;
}
