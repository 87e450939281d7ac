import type { Rules, Setup, Step } from './game.ts';

/** Steps are stored as `wait:actor:action` words, where `wait` is the time since the step before. */
const WORD = /^(\d{1,10}):(\d|t):(\d{1,3}|[a-z][a-z-]{0,23})$/;

export class BadSteps extends Error {
  override name = 'BadSteps';
}

export function writeSteps(steps: readonly Step[]): string {
  return steps
    .map(({ at, by, action }, index) => `${at - (steps[index - 1]?.at ?? 0)}:${by === 'table' ? 't' : by}:${action}`)
    .join(' ');
}

export function readSteps(text: string): Step[] {
  let at = 0;
  return (text ? text.split(' ') : []).map((word, index) => {
    const [, wait, by, action] = WORD.exec(word) ?? [];
    if (!wait || !by || !action) throw new BadSteps(`Step ${index + 1} cannot be read`);
    at += Number(wait);
    return { at, by: by === 't' ? 'table' : Number(by), action: /^\d/.test(action) ? Number(action) : action };
  });
}

/** The state after these steps. The rules check each one, so a game loads whole or not at all. */
export function replay<State>(rules: Rules<State, unknown>, setup: Setup, steps: readonly Step[]): State {
  return steps.reduce((state, step, index) => {
    const next = rules.play(state, step);
    if (next === null) throw new BadSteps(`Step ${index + 1} is against the rules`);
    return next;
  }, rules.deal(setup));
}
