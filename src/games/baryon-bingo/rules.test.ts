import { describe, expect, test } from 'vitest';
import { PAUSE } from '../game.ts';
import { range } from '../lists.ts';
import { draw } from './bag.ts';
import { coloursOf, starsOf } from './hand.ts';
import { CALL, CLOSE, NEXT } from '../calling/paces.ts';
import type { Quark } from './quarks.ts';
import { rules } from './rules.ts';
import { BARY, BINGO, hasHeadStart, type Table } from './table.ts';
import { attempt, type CallWords, nextCall, onTime, rigged, setupOf, shout } from './testing.ts';

const inWords = ({ colour, flavour }: Quark): string => `${colour} ${flavour}`;
const wait = (table: Table): number => rules.due(table)!.at - table.since;
const mistakes = ({ hands }: Table): number[] => hands.map((hand) => hand.mistakes);
const people = (count: number) => range(count).map(() => ({}));

const LAMBDA: CallWords[] = ['red strange', 'green down', 'blue up'];

/** The first seat claims this call after 1 s, and the next two after 2 s and 3 s. */
function claimThree(table: Table): Table {
  return shout(nextCall(shout(nextCall(shout(table, 0)), 0, 2000)), 0, 3000);
}

describe('the deal', () => {
  test('a deal code gives the same cards and calls in every release', () => {
    const { hands, bag } = rules.deal(setupOf('normal', people(6), 'GOLDEN'));
    expect(hands.map(({ baryon }) => baryon.id).join()).toBe(
      'sigma-minus,sigma-b-plus,sigma-b-minus,sigma-plus,lambda,xi-minus',
    );
    expect(bag.inside.slice(0, 6).map(inWords).join()).toBe(
      'blue strange,blue strange,red bottom,green down,green down,blue up',
    );
    const [, refilled] = draw({ ...bag, inside: [], aside: bag.inside });
    expect(refilled.inside.slice(0, 3).map(inWords).join()).toBe('red up,red up,blue up');
  });

  test('the calls and the first card are the same for any number of seats', () => {
    const [alone, six] = [1, 6].map((count) => rules.deal(setupOf('fast', people(count))));
    expect(alone!.bag).toEqual(six!.bag);
    expect(alone!.hands[0]).toEqual(six!.hands[0]);
  });

  test('the view does not show the bag', () => {
    const table = onTime(rules.deal(setupOf('normal', people(2))));
    const turned = { ...table, bag: { ...table.bag, inside: table.bag.inside.toReversed() } };
    expect(rules.view(turned)).toEqual(rules.view(table));
  });
});

describe('claims', () => {
  test("the original's example", () => {
    const holding = nextCall(shout(rigged(['lambda'], ['red strange', 'red down', 'green down', 'blue up']), 0));
    expect(coloursOf(holding.hands[0]!)).toEqual([undefined, undefined, 'red']);
    expect(shout(holding, 0).hands[0]).toMatchObject({ held: [], falseCall: { why: 'has-colour' } });

    const complete = shout(nextCall(shout(nextCall(holding), 0)), 0);
    expect(coloursOf(complete.hands[0]!)).toEqual(['blue', 'green', 'red']);
    expect(complete.phase).toBe('complete');
  });

  test('a quark needs an empty slot of its flavour', () => {
    expect(shout(rigged(['proton'], ['red strange']), 0).hands[0]!.falseCall?.why).toBe('no-slot');
    const holding = nextCall(shout(rigged(['proton'], ['red down', 'blue down']), 0));
    expect(shout(holding, 0).hands[0]!.falseCall?.why).toBe('slot-full');
  });

  test('two slots of one flavour take two colours', () => {
    const table = shout(nextCall(shout(rigged(['proton'], ['red up', 'blue up']), 0)), 0);
    expect(coloursOf(table.hands[0]!)).toEqual(['red', 'blue', undefined]);
  });

  test('of two shouts at one instant the first counts, and the second is no mistake', () => {
    const table = shout(rigged(['proton', 'neutron'], ['red up']), 1);
    const second = shout(table, 0, 0);
    expect(second).toEqual({ ...table, late: [0] });
    expect(attempt(second, 0, BARY, 100)).toBeNull();
    expect(table.hands.map(({ held }) => held.length)).toEqual([0, 1]);
    expect(mistakes(table)).toEqual([0, 0]);
  });

  test("shouts between calls and in a call's first 0.25 s do nothing", () => {
    const table = rigged(['proton', 'xi-minus'], ['red up']);
    for (const seat of [0, 1]) {
      expect(attempt(table, seat, BARY, 249)).toBeNull();
      expect(attempt(table, seat, BARY, 250)).not.toBeNull();
      expect(attempt(onTime(table), seat, BARY, 500)).toBeNull();
    }
  });

  test('a call is open until the table closes it, however late', () => {
    expect(shout(rigged(['proton'], ['red up']), 0, 4100).claimer).toBe(0);
  });

  test('a false call returns the newest quark and shuts that seat alone out of that call alone', () => {
    const start = rigged(['lambda', 'proton'], ['red strange', 'green down', 'green up', 'blue up']);
    const table = shout(nextCall(shout(nextCall(shout(start, 0)), 0)), 0);
    expect(table.hands[0]!.held.map(inWords)).toEqual(['red strange']);
    expect(table.bag.aside.map(inWords)).toEqual(['green down']);
    // Without its green down, the card could now use green up.
    expect(attempt(table, 0, BARY, 2000)).toBeNull();
    expect(shout(table, 1, 2000).claimer).toBe(1);
    expect(shout(nextCall(table), 0).claimer).toBe(0);
  });

  test('unclaimed and returned quarks are shuffled back when the bag is empty', () => {
    const table = onTime(shout(nextCall(shout(rigged(['proton'], ['red up', 'red strange']), 0)), 0));
    expect(table.bag.aside.map(inWords)).toEqual(['red up', 'red strange']);
    const { call, bag } = onTime(table);
    expect([call!.quark, ...bag.inside].map(inWords).sort()).toEqual(['red strange', 'red up']);
    expect(bag.aside).toEqual([]);
  });

  test('steps that make no sense are refused', () => {
    const table = rigged(['proton'], ['red up']);
    expect(attempt(table, 3, BARY, 1000)).toBeNull();
    expect(attempt(table, 0, BINGO, 1000)).toBeNull();
    expect(attempt(table, 0, CLOSE, 4000)).toBeNull();
    expect(attempt(table, 'table', CALL, 4000)).toBeNull();
    expect(attempt(table, 'table', CLOSE, 3999)).toBeNull();
    expect(attempt(table, 'table', NEXT, 1000)).toBeNull();
  });
});

describe('pace', () => {
  test.each([
    ['relaxed', 6000],
    ['normal', 4000],
    ['fast', 2500],
  ])('a %s call stays open for %i ms', (pace, time) => {
    expect(wait(rigged(['proton'], ['red up'], pace))).toBe(time);
  });

  test('the gap is 1.5 s after a claim, else 0.8 s', () => {
    const table = rigged(['proton'], ['red up', 'red down']);
    expect(wait(rules.deal(setupOf('normal', [{}])))).toBe(800);
    expect(wait(onTime(table))).toBe(800);
    expect(wait(shout(table, 0))).toBe(1500);
    expect(wait(onTime(nextCall(shout(table, 0))))).toBe(800);
  });

  test('a manual call waits for Next quark', () => {
    const table = rigged(['proton'], ['red up'], 'manual');
    expect(rules.due(table)).toBeNull();
    const closed = attempt(table, 'table', NEXT, 300)!;
    expect([closed.call, wait(closed)]).toEqual([null, 800]);
    expect(attempt(closed, 'table', NEXT, 100)).toBeNull();
  });

  test('with a bot, an early Next quark takes effect at 4 s', () => {
    const table = rigged(['proton', 'neutron'], ['red up'], 'manual', [{}, { bot: { level: 'easy' } }]);
    const asked = attempt(table, 'table', NEXT, 1000)!;
    expect(wait(asked)).toBe(4000);
    expect(shout(asked, 0, 3000).claimer).toBe(0);
    expect(onTime(asked).call).toBeNull();
    expect(attempt(table, 'table', NEXT, 4000)!.call).toBeNull();
  });

  test.each([
    ['fast', 2500],
    ['normal', 4000],
    ['manual', 6000],
  ])('a claim on a paused %s call counts as %i ms', (pace, time) => {
    const paused = attempt(rigged(['proton'], ['red up', 'blue up'], pace), 'table', PAUSE, 300)!;
    const between = attempt(shout(paused, 0, 400), 'table', PAUSE, 100)!;
    expect(shout(nextCall(between), 0, 700).hands[0]!.claimTimes).toEqual([time, 700]);
  });
});

describe('the end', () => {
  const complete = claimThree(rigged(['lambda', 'proton'], LAMBDA));
  const over = attempt(complete, 0, BINGO, 60_000)!;

  test("calls stop, and the game waits for the winner's shout after 0.5 s", () => {
    expect([rules.due(complete), rules.outcome(complete)]).toEqual([null, null]);
    expect(attempt(complete, 0, BINGO, 499)).toBeNull();
    expect(attempt(complete, 1, BINGO, 500)).toBeNull();
    expect(attempt(complete, 1, BARY, 1500)).toBeNull();
    expect(attempt(complete, 0, BINGO, 500)!.phase).toBe('over');
  });

  test('the time runs from the first call to the completing claim', () => {
    expect(rules.elapsed(rules.deal(setupOf('normal', [{}])), 500)).toBe(0);
    expect(rules.elapsed(rigged(['lambda'], LAMBDA), 1800)).toBe(1000);
    expect(rules.elapsed(complete, 99_000)).toBe(9000);
    expect(rules.outcome(over)).toStrictEqual([
      { won: true, stars: 5, time: 9000, claimTime: 2000, prize: 'lambda' },
      { won: false, stars: 2, time: 9000 },
    ]);
  });

  test('a game can be paused until it is over', () => {
    for (const table of [rules.deal(setupOf('normal', [{}])), rigged(['lambda'], LAMBDA), complete]) {
      expect(attempt(table, 'table', PAUSE, 0)).not.toBeNull();
      expect(rules.isUnderWay(table)).toBe(true);
    }
    expect(attempt(over, 'table', PAUSE, 0)).toBeNull();
    expect(rules.isUnderWay(over)).toBe(false);
  });
});

describe('stars', () => {
  test('an unclaimed quark is a mistake for each seat that could have used it', () => {
    expect(mistakes(onTime(rigged(['proton', 'xi-minus', 'lambda'], ['red up'])))).toEqual([1, 0, 1]);
  });

  test('a seat that is shut out makes no second mistake on that call', () => {
    const holding = nextCall(shout(rigged(['lambda'], ['red strange', 'red down']), 0));
    expect(mistakes(onTime(shout(holding, 0)))).toEqual([1]);
  });

  test.each([
    [0, 3, 5],
    [2, 3, 3],
    [0, 2, 4],
    [1, 1, 3],
    [0, 0, 2],
    [4, 2, 1],
    [9, 3, 1],
  ])('%i mistakes and %i quarks earn %i', (mistakes, quarks, stars) => {
    const hand = claimThree(rigged(['lambda'], LAMBDA)).hands[0]!;
    expect(starsOf({ ...hand, mistakes, held: hand.held.slice(0, quarks) })).toBe(stars);
  });
});

describe('help', () => {
  const seats = [{ helped: true }, {}, {}];

  test('others are ignored for 1.5 s on a quark that a helped seat can use', () => {
    const table = rigged(['lambda', 'xi-zero', 'proton'], ['red strange'], 'normal', seats);
    expect([0, 1, 2].map((seat) => hasHeadStart(table, seat))).toEqual([true, false, false]);
    expect(attempt(table, 1, BARY, 1499)).toBeNull();
    expect(attempt(table, 2, BARY, 1499)).toBeNull();
    expect(shout(table, 0, 250).claimer).toBe(0);
    expect(shout(table, 1, 1500).claimer).toBe(1);
  });

  test('nobody waits on any other quark', () => {
    const table = rigged(['proton', 'xi-zero', 'neutron'], ['red strange'], 'normal', seats);
    expect(hasHeadStart(table, 0)).toBe(false);
    expect(shout(table, 1, 250).claimer).toBe(1);
  });

  test('helped seats do not wait for each other', () => {
    const table = rigged(['proton', 'neutron'], ['red up'], 'normal', [{ helped: true }, { helped: true }]);
    expect(shout(table, 1, 250).claimer).toBe(1);
  });
});
