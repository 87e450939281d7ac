import type { Played } from '../../game.ts';
import { sum } from '../../lists.ts';
import { chanceToRemember, SPANS } from './forgetting.ts';
import type { Table } from '../table.ts';

const SHORTEST_SPAN = 0.5;
/** Long enough to forget next to nothing on the largest table. */
const LONGEST_SPAN = 128;
const HALVINGS = 10;
/** The matches of evidence that it takes to move e times away from `easy`, so that one lucky game proves little. */
const DOUBT = 0.5;

/** A move as its player faced it: the groups that could still score, and how long ago their cards were last shown. */
interface Faced {
  groups: { left: number; ages: number[] }[];
  obstacles: number;
  matched: boolean;
}

function movesFaced({ state: { groups, moves }, seat }: Played<Table>): Faced[] {
  const inPlay: number[][] = [];
  groups.forEach((group, card) => (inPlay[group] ??= []).push(card));
  const lastShown: number[] = [];
  let shown = 0;
  const faced: Faced[] = [];
  for (const { seat: mover, cards, end } of moves) {
    if (mover === seat) {
      const agesOf = (alike: number[]): number[] =>
        alike.filter((card) => card in lastShown).map((card) => shown - 1 - lastShown[card]!);
      faced.push({
        groups: inPlay.filter(({ length }) => length > 1).map((alike) => ({ left: alike.length, ages: agesOf(alike) })),
        obstacles: inPlay.filter(({ length }) => length === 1).length,
        matched: groups[cards[0]!] === groups[cards[1]!],
      });
    }
    for (const card of cards) lastShown[card] = shown++;
    const gone = end === 'match' ? cards : end === 'obstacle' ? cards.slice(-1) : [];
    for (const card of gone) inPlay[groups[card]!] = inPlay[groups[card]!]!.filter((other) => other !== card);
  }
  return faced;
}

/** The chance that a bot with this span, in the player's place, would have opened two alike. */
function chanceToMatch({ groups, obstacles }: Faced, span: number): number {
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

/** The span that would have found as many matches as this person did, in the very positions that they faced. */
function fitPerson(games: Played<Table>[]): number {
  // A move counts for as much as memory could change it, so a match on new cards, which is luck, counts for nothing.
  const moves = games.flatMap(movesFaced).map((move) => ({
    move,
    weight: Math.max(0, chanceToMatch(move, LONGEST_SPAN) - chanceToMatch(move, SHORTEST_SPAN)),
  }));
  let [low, high] = [SHORTEST_SPAN, LONGEST_SPAN];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const span = Math.sqrt(low * high);
    const surplus = sum(moves.map(({ move, weight }) => weight * (Number(move.matched) - chanceToMatch(move, span))));
    if (surplus > DOUBT * Math.log(span / SPANS.easy)) low = span;
    else high = span;
  }
  return Math.round(100 * Math.sqrt(low * high)) / 100;
}

/** The weakest person's span. Somebody with no results may be the weakest, so then there is none. */
export function fitSpan(people: Played<Table>[][]): number | undefined {
  return people.length && people.every((games) => games.length) ? Math.min(...people.map(fitPerson)) : undefined;
}
