import type { Played } from '../../game.ts';
import { cardsGone } from '../recall.ts';
import type { Table } from '../table.ts';
import { chanceToRemember } from './forgetting.ts';

/** A move as its player faced it: the groups that could still score, and how long ago their cards were last shown. */
export interface Faced {
  groups: { left: number; ages: number[] }[];
  obstacles: number;
  matched: boolean;
}

export function movesFaced({ state: { groups, moves }, seat }: Played<Table>): Faced[] {
  const inPlay: number[][] = [];
  groups.forEach((group, card) => (inPlay[group] ??= []).push(card));
  const lastShown: number[] = [];
  let shown = 0;
  const faced: Faced[] = [];
  for (const move of moves) {
    const { cards } = move;
    if (move.seat === seat) {
      const agesOf = (alike: number[]): number[] =>
        alike.filter((card) => card in lastShown).map((card) => shown - 1 - lastShown[card]!);
      faced.push({
        groups: inPlay.filter(({ length }) => length > 1).map((alike) => ({ left: alike.length, ages: agesOf(alike) })),
        obstacles: inPlay.filter(({ length }) => length === 1).length,
        matched: groups[cards[0]!] === groups[cards[1]!],
      });
    }
    for (const card of cards) lastShown[card] = shown++;
    for (const card of cardsGone(move))
      inPlay[groups[card]!] = inPlay[groups[card]!]!.filter((other) => other !== card);
  }
  return faced;
}

/** The chance that a bot with this span, in the player's place, would have opened two alike. */
export function chanceToMatch({ groups, obstacles }: Faced, span: number): number {
  let knowsNoTwo = 1;
  let unknown = obstacles;
  let withKnownTwin = 0;
  let blindTwins = 0;
  for (const { left, ages } of groups) {
    let knowsNone = 1;
    let knowsOne = 0;
    for (const age of ages) {
      const chance = chanceToRemember(age, span);
      knowsOne = knowsOne * (1 - chance) + knowsNone * chance;
      knowsNone *= 1 - chance;
    }
    knowsNoTwo *= knowsNone + knowsOne;
    if (!knowsNoTwo) return 1;
    const one = knowsOne / (knowsNone + knowsOne);
    unknown += left - one;
    withKnownTwin += one * (left - 1);
    blindTwins += (1 - one) * left * (left - 1);
  }
  const afterNewCard = (withKnownTwin + blindTwins / Math.max(1, unknown - 1)) / unknown;
  return 1 - knowsNoTwo * (1 - Math.min(1, afterNewCard));
}
