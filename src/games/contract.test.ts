import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVELS, MOST_PEOPLE, MOST_SEATS, PAUSE, type Rules, type Setup, type Step, UNTIL_TAP } from './game.ts';
import { tables } from './index.ts';
import type { Game } from './kit.ts';
import { range } from './lists.ts';
import { kindOf } from './measures.ts';
import { nextStep } from './next-step.ts';
import { luckFrom } from './random.ts';
import { readSteps, replay, writeSteps } from './steps.ts';
import { ask } from './testing/ask/index.ts';

/** What every game must hold to, whatever its rules. */

/** Enough for most games on the first size to end. The caller's never do. */
const STEPS = 250;

function setupsOf({ sizes, seats, levels, variants = [] }: Game): fc.Arbitrary<Setup> {
  // The perfect bot's thinking takes seconds, and has tests of its own.
  const bots = levels.filter((level) => level !== 'perfect').map((level) => ({ bot: { level } }));
  const anySetup = fc.record({
    size: fc.oneof(fc.constant(sizes[0]), fc.constantFrom(...sizes)),
    deal: fc.nat().map((number) => `SECRET${number}`),
    seats: fc.array(fc.constantFrom({}, { helped: true }, ...bots), {
      minLength: seats.least,
      maxLength: Math.min(seats.most, MOST_SEATS),
    }),
    first: fc.constant(0),
    hold: fc.constantFrom(800, UNTIL_TAP),
  });
  return fc
    .tuple(anySetup, fc.subarray(variants))
    .map(([setup, ways]) =>
      ways.length
        ? { ...setup, seats: setup.seats.map(() => ({})), ...Object.fromEntries(ways.map((way) => [way, true])) }
        : setup,
    );
}

function frozen<Value>(value: Value): Value {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** People try anything at any time, and the table and the bots take their steps. `states` begins with the deal. */
function playAtRandom(rules: Rules, setup: Setup) {
  const luck = luckFrom(setup.deal);
  const pick = (items, key) => items[Math.floor(luck(key) * items.length)];
  const people = range(setup.seats.length).filter((seat) => !setup.seats[seat].bot);
  const states = [frozen(rules.deal(setup))];
  const steps: Step[] = [];
  for (let tries = 0; steps.length < STEPS && tries < 20 * STEPS && !rules.outcome(states.at(-1)); tries++) {
    const state = states.at(-1);
    const now = steps.at(-1)?.at ?? 0;
    const at = now + Math.floor(luck(`wait/${tries}`) * 1500);
    const own = nextStep(rules, state, setup.seats, luck);
    const isOwn = own && own.at <= at + (tries % 5000);
    const action = pick([...rules.actions(rules.view(state)), PAUSE], `what/${tries}`);
    const step = isOwn
      ? { ...own, at: Math.max(now, own.at) }
      : { at, by: pick([...people, 'table'], `who/${tries}`), action };
    const next = frozen(rules.play(state, step));
    if (isOwn) expect(next, `the rules allow their own ${step.action}`).not.toBeNull();
    if (next === null) continue;
    states.push(next);
    steps.push(step);
  }
  return { states, steps };
}

const gamesOf = (game: Game, rules: Rules) =>
  fc.sample(setupsOf(game), 16).map((setup) => ({ setup, ...playAtRandom(rules, setup) }));

const showsDeal = (rules: Rules, { setup, states }): boolean =>
  states.some((state) => JSON.stringify(rules.view(state)).includes(setup.deal));

describe.each([...tables, ask])('$id', async (game) => {
  const rules = await game.loadRules();
  const played = gamesOf(game, rules);

  test('states limits that the app can hold', () => {
    expect(game.sizes).toContain(game.defaultSize);
    expect(game.seats.least).toBeLessThanOrEqual(game.seats.most);
    expect(game.seats.most).toBeLessThanOrEqual(MOST_PEOPLE);
    expect(LEVELS).toEqual(expect.arrayContaining(game.levels));
    expect(!!game.ranking).toBe(game.seats.most > 0);
    for (const measure of Object.values(game.ranking ?? {})
      .filter(Array.isArray)
      .flat())
      expect(kindOf(game, measure)).toBeDefined();
    for (const { level, sizes } of game.ladder ?? []) {
      expect(game.levels).toContain(level);
      expect(game.sizes).toEqual(expect.arrayContaining(sizes));
    }
  });

  test('shows no deal code, from which all that is hidden would follow', () => {
    expect(played.filter((one) => showsDeal(rules, one))).toEqual([]);
    const leaky = { ...rules, view: (state) => ({ ...rules.view(state), setup: played[0].setup }) };
    expect(showsDeal(leaky, played[0])).toBe(true);
  });

  test('comes back from its stored steps as it was', () => {
    for (const { setup, states, steps } of played) {
      expect(steps.length).toBeGreaterThan(0);
      const stored = readSteps(writeSteps(steps));
      expect(stored).toEqual(steps);
      expect(replay(rules, setup, stored)).toEqual(states.at(-1));
    }
  });

  test('tells its progress in whole numbers', () => {
    const all = played.flatMap(({ states }) => states.map((state) => rules.progress(state)));
    expect(all.filter(([done, of]) => !Number.isInteger(done) || done < 0 || done > of)).toEqual([]);
  });

  test.runIf(game.ranking)('ends with a score for each seat, and somebody has won', () => {
    const ended = played.filter(({ states }) => rules.outcome(states.at(-1)));
    expect(ended.length).toBeGreaterThan(0);
    for (const { setup, states } of ended) {
      const scores = rules.outcome(states.at(-1));
      expect(scores).toHaveLength(setup.seats.length);
      expect(scores.some(({ won }) => won)).toBe(true);
      for (const { stars } of scores) expect([1, 2, 3, 4, 5]).toContain(stars);
    }
  });
});
