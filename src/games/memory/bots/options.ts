import { positionOf } from '../coach/position.ts';
import { type Option, type Situation, startWith, type Worths } from '../coach/situation.ts';
import { decoys, type Knowledge, knownObstacles, type Plan } from './knowledge.ts';

/** Between real cards and the coach's situations. */

/** Worths closer than this differ only by rounding. */
const TIE = 1e-9;

export function situationOf({ groups, group, open, hasLearnt }: Knowledge): Situation {
  const kinds = groups.map((one) => ({ left: one.left, known: one.cards.length + (one === group ? open : 0) }));
  const { left, known } = group ? kinds[groups.indexOf(group)]! : { left: 0, known: 0 };
  return { position: positionOf(kinds), left, known, open, hasLearnt };
}

/** Each option with its cards, the most natural first. */
export function plansOf(knowledge: Knowledge): [Option, Plan][] {
  const { groups, group, unknown, hasLearnt, mayTake } = knowledge;
  if (group) {
    return [
      ['twin', group.cards],
      ...(mayTake ? [['take', null] as [Option, Plan]] : []),
      ['unseen', unknown],
      [hasLearnt ? 'decoy' : 'stall', decoys(knowledge)],
      ['obstacle', knownObstacles(knowledge)],
    ];
  }
  const starts = (isWanted: (known: number) => boolean): [Option, Plan][] =>
    groups
      .filter(({ cards }) => isWanted(cards.length))
      .map(({ left, cards }) => [startWith({ left, known: cards.length }), cards]);
  return [...starts((known) => known > 1), ['unseen', unknown], ...starts((known) => known === 1)];
}

/** Of equal options it takes the first, so that the bot does an odd thing only where that really pays. */
export function planByWorth(knowledge: Knowledge, worths: Worths): Plan {
  return plansOf(knowledge)
    .filter(([option]) => option !== 'stall' && option in worths)
    .reduce((best, other) => (worths[other[0]]! > worths[best[0]]! + TIE ? other : best))[1];
}
