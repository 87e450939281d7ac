import type { Rules } from '../../games/game.ts';
import { BadSteps, readSteps, replay } from '../../games/steps.ts';
import type { Result } from '../../storage/formats.ts';

/** The table as a result left it. Nothing if its steps do not play to an end, as an imported one's need not. */
export function finalState(rules: Rules, { setup, steps }: Result): unknown {
  try {
    const state = replay(rules, setup, readSteps(steps));
    return rules.outcome(state) ? state : undefined;
  } catch (cause) {
    if (cause instanceof BadSteps) return undefined;
    throw cause;
  }
}
