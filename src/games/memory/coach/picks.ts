import type { Knowledge } from '../bots/knowledge.ts';
import { plansOf } from '../bots/options.ts';
import { cardsGone } from '../recall.ts';
import type { Table } from '../table.ts';
import type { Option } from './situation.ts';

/** A card turned or a take, with all that the table had been shown by then. */
export interface Picked {
  knowledge: Knowledge;
  option: Option;
}

/** Each move's picks, in order. */
export function picksOf({ groups: groupOf, moves }: Pick<Table, 'groups' | 'moves'>): Picked[][] {
  const inPlay = new Set(groupOf.keys());
  const seen = new Set<number>();

  function knowWith(open: number[]): Knowledge {
    const groups: Knowledge['groups'] = [...new Set(groupOf)].map(() => ({ left: 0, cards: [] }));
    const unknown: number[] = [];
    for (const card of inPlay) {
      const group = groups[groupOf[card]!]!;
      group.left++;
      if (!open.includes(card)) (seen.has(card) ? group.cards : unknown).push(card);
    }
    const group = open.length ? groups[groupOf[open[0]!]!] : undefined;
    const hasLearnt = open.some((card) => !seen.has(card));
    return { groups, unknown, group, open: open.length, hasLearnt, mayTake: open.length > 1 };
  }

  return moves.map((move) => {
    const picks = move.cards.map((card, open): Picked => {
      const knowledge = knowWith(move.cards.slice(0, open));
      return { knowledge, option: plansOf(knowledge).find(([, cards]) => cards?.includes(card))![0] };
    });
    const last = knowWith(move.cards);
    if (move.end === 'match' && last.open < last.group!.left) picks.push({ knowledge: last, option: 'take' });
    for (const card of move.cards) seen.add(card);
    for (const card of cardsGone(move)) inPlay.delete(card);
    return picks;
  });
}
