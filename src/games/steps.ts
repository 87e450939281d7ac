import type { Action, Rules, Setup, Step } from './game.ts';

/** Steps are stored as `wait:actor:action` words, where `wait` is the time since the step before. */
const WORD = /^(\d{1,10}):(\d+|t):(.+)$/;
/** An action like this stands as it is. Any other is JSON, escaped as in a link, which leaves a card's number alone. */
const PLAIN = /^[a-z][\w-]*$/i;

/** A day of calls at the fastest pace. Replay slows down as a game grows, so a longer one is refused unread. */
export const MOST_STEPS = 50_000;

export class BadSteps extends Error {
  override name = 'BadSteps';
}

export class TooManySteps extends BadSteps {
  override name = 'TooManySteps';
}

function writeAction(action: Action): string {
  return typeof action === 'string' && PLAIN.test(action) ? action : encodeURIComponent(JSON.stringify(action));
}

function readAction(text = ''): Action | undefined {
  if (PLAIN.test(text)) return text;
  try {
    const action: unknown = JSON.parse(decodeURIComponent(text));
    return typeof action === 'string' || typeof action === 'number' ? action : undefined;
  } catch {
    return undefined;
  }
}

export function writeSteps(steps: readonly Step[]): string {
  return steps
    .map(({ at, by, action }, index) =>
      [at - (steps[index - 1]?.at ?? 0), by === 'table' ? 't' : by, writeAction(action)].join(':'),
    )
    .join(' ');
}

export function readSteps(text: string): Step[] {
  const words = text ? text.split(' ', MOST_STEPS + 1) : [];
  if (words.length > MOST_STEPS) throw new TooManySteps(`A game has at most ${MOST_STEPS} steps`);
  let at = 0;
  return words.map((word, index) => {
    const [, wait, by, written] = WORD.exec(word) ?? [];
    const action = readAction(written);
    if (action === undefined) throw new BadSteps(`Step ${index + 1} cannot be read`);
    at += Number(wait);
    return { at, by: by === 't' ? 'table' : Number(by), action };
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
