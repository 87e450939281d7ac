import type { Rules } from '../games/game.ts';
import { readSteps, replay } from '../games/steps.ts';
import type { Entry, Play } from '../storage/formats.ts';

/** For each move, the entries of its first and second card: two different ones in a miss. Throws `BadSteps`. */
export function attemptsOf(rules: Rules, play: Pick<Play, 'setup' | 'steps' | 'entries'>): [Entry, Entry][] {
  const attempts = rules.attempts?.(replay(rules, play.setup, readSteps(play.steps))) ?? [];
  return attempts.flatMap((groups) => {
    const [first, second] = groups.map((group) => play.entries?.[group]);
    return first && second ? [[first, second]] : [];
  });
}
