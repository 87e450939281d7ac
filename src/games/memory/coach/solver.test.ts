import { describe, expect, test } from 'vitest';
import { DECKS, POINTS, RISK, TAKE } from '../../bear-in-mind/decks.ts';
import { rules as bear } from '../../bear-in-mind/rules.ts';
import type { Action } from '../../game.ts';
import { mean, range, sum } from '../../lists.ts';
import { POINTS as PAIR_POINTS } from '../../pairs/bot.ts';
import { after, inOrder, setupOf } from '../../testing.ts';
import { know, shownBefore } from '../bots/knowledge.ts';
import { situationOf } from '../bots/options.ts';
import { HIDE, layTable, type Table } from '../table.ts';
import { viewTable } from '../view.ts';
import { bestCard, bestWorth } from './situation.ts';
import { freshTable, think } from './testing.ts';

function startWorth(points: readonly number[], seats: number, groupSizes: number[]): number {
  return think({ stakes: { points, seats }, situations: [freshTable(groupSizes)] })[0]!.prospects[0]!;
}

function worthsAt(table: Table) {
  const view = viewTable(table, null);
  const stakes = { points: POINTS, seats: table.points.length };
  return think({ stakes, situations: [situationOf(know(view, shownBefore(view)))] })[0]!.worths;
}

test.each([
  ['8 pairs', PAIR_POINTS, Array(8).fill(2), 0.048195],
  ['18 pairs', PAIR_POINTS, Array(18).fill(2), -0.011977],
  ['the small deck', POINTS, DECKS.small!.groupSizes, 0.037625],
  ['the full deck', POINTS, DECKS.full!.groupSizes, 0.061042],
])("the first player's lead on %s", (_, points, groupSizes, lead) => {
  expect(startWorth(points, 2, groupSizes)).toBeCloseTo(lead, 6);
});

// In order, the small deck has a triplet from card 6 and its quartet from 12; the full deck from 10 and 22.
test.each([
  { size: 'small', card: 6, take: 2.0573, risk: -1.5822 },
  { size: 'small', card: 12, take: 1.956, risk: -1.0492 },
  { size: 'full', card: 10, take: 1.9436, risk: -1.8493 },
  { size: 'full', card: 22, take: 1.9359, risk: -1.6351 },
])('two alike at once on the $size deck: Take is $take and Risk $risk', ({ size, card, take, risk }) => {
  const worths = worthsAt(after(bear, inOrder(bear, setupOf(size, 2)), card, card + 1));
  expect(worths.take).toBeCloseTo(take, 4);
  expect(bestCard(worths)).toBeCloseTo(risk, 4);
});

test.each([
  [2, 2.6667],
  [3, 4.3333],
  [4, 5.9238],
  [6, 9.1625],
  [8, 12.393],
  [12, 18.8498],
  [18, 28.5332],
])('%i pairs take a perfect memory %f moves alone', (pairs, moves) => {
  expect(startWorth(PAIR_POINTS, 1, Array(pairs).fill(2))).toBeCloseTo(-moves, 4);
});

/** Searches real cards through the real rules, and shows `check` every table with the worth of each action. */
function bruteForce(start: Table, check: (table: Table, worths: Map<Action, number>) => void): void {
  const isAlone = start.points.length === 1;
  const solved = new Map<string, number>();
  const attainable = ({ groups, owners, points }: Table) =>
    sum(points) +
    sum([...new Set(groups)].map((one) => POINTS[groups.filter((g, c) => g === one && owners[c] === null).length]!));

  function worthOf(table: Table, action: Action, seen: number[]): number {
    const next = after(bear, table, action);
    const isNew = (card: number) => !seen.includes(card);
    if (next.phase === 'hold' && next.moves.at(-1)!.end === 'miss' && !next.open.some(isNew)) return -Infinity;
    if (next.moves.length === table.moves.length) return best(next, seen);
    const ready = next.phase === 'hold' ? after(bear, next, HIDE) : next;
    const rest = ready.phase === 'over' ? 0 : best(ready, [...new Set([...seen, ...next.moves.at(-1)!.cards])]);
    if (isAlone) return rest - 1 + attainable(ready) - attainable(table);
    return ready.turn === table.turn ? sum(ready.points) - sum(table.points) + rest : -rest;
  }

  function best(table: Table, seen: number[]): number {
    const { groups, owners, open, phase } = table;
    const down = range(groups.length).filter((card) => owners[card] === null && !open.includes(card));
    const unseen = down.filter((card) => !seen.includes(card));
    const cards = groups.map((group, card) =>
      unseen.includes(card) ? '?' : owners[card] === null ? group : `-${group}`,
    );
    const key = `${cards}/${open.toSorted()}/${phase}/${open.some((card) => !seen.includes(card))}`;
    if (solved.has(key)) return solved.get(key)!;

    const actions = phase === 'choose' ? [TAKE, RISK] : down.filter((card) => seen.includes(card));
    const worths = new Map<Action, number>(actions.map((action) => [action, worthOf(table, action, seen)]));
    if (phase === 'pick' && unseen.length) {
      // The first unseen place stands for them all, and is as likely to hold any unseen card.
      const place = unseen[0]!;
      const holding = (card: number) => ({
        ...table,
        groups: groups.with(place, groups[card]!).with(card, groups[place]!),
      });
      worths.set(place, mean(unseen.map((card) => worthOf(holding(card), place, seen)))!);
    }
    check(table, worths);
    solved.set(key, Math.max(...worths.values()));
    return solved.get(key)!;
  }

  best(start, []);
}

describe.each([1, 2])('against a search over real cards, with %i at the table', (seats) => {
  test.each([[[2, 3]], [[2, 4]], [[3, 3]], [[3, 4]]])('groups of %j', (groupSizes) => {
    const errors: number[] = [];
    bruteForce(layTable('tiny', setupOf('small', seats), groupSizes), (table, real) => {
      const worths = worthsAt(table);
      if (table.phase === 'choose') errors.push(worths.take! - real.get(TAKE)!, bestCard(worths) - real.get(RISK)!);
      else errors.push((table.open.length ? bestCard : bestWorth)(worths) - Math.max(...real.values()));
    });
    expect(errors.length).toBeGreaterThan(100);
    expect(errors.filter((error) => !(Math.abs(error) < 1e-9))).toEqual([]);
  });
});
