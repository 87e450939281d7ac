import { sum } from '../../lists.ts';
import { decoys, type Knowledge, knownObstacles, type Plan } from './knowledge.ts';
import { unitOf } from './position.ts';
import { HAS_DECOY, HAS_LEARNT, HAS_OBSTACLE, NOT_ALLOWED, type Solver } from './solver.ts';
import type { MemoryView } from '../view.ts';

type Option = [lead: number, plan: Plan];

/** Leads closer than this differ only by rounding. */
const TIE = 1e-9;

/** Open cards count as known, so all that a move under way can lead to lies below this position. */
export function positionShown({ cards, groups, shown }: MemoryView): number {
  const known = groups.map(() => new Set<number>());
  for (const { card, group } of shown) {
    const { place } = cards[card]!;
    if (place === 'down' || place === 'open') known[group]!.add(card);
  }
  return sum(groups.map(({ left }, group) => unitOf(left, known[group]!.size)));
}

function firstOptions(knowledge: Knowledge, position: number, solver: Solver): Option[] {
  const leads = solver.firstLeads(position);
  const fromKnown = (isWanted: (known: number) => boolean): Option[] =>
    knowledge.groups
      .filter(({ cards }) => isWanted(cards.length))
      .map(({ left, cards }) => [leads.get(unitOf(left, cards.length))!, cards]);
  return [...fromKnown((known) => known > 1), [leads.get(0)!, knowledge.unknown], ...fromKnown((known) => known === 1)];
}

function laterOptions(knowledge: Knowledge, position: number, solver: Solver): Option[] {
  const { open, unknown, hasLearnt, mayTake } = knowledge;
  const { left, cards: twins } = knowledge.group!;
  const others = decoys(knowledge);
  const obstacles = knownObstacles(knowledge);
  const flags = (hasLearnt ? HAS_LEARNT : 0) | (others.length ? HAS_DECOY : 0) | (obstacles.length ? HAS_OBSTACLE : 0);
  const leads = solver.laterLeads(position, left, twins.length + open, open, unknown.length, flags);
  return [
    [leads.twin, twins],
    [mayTake ? leads.take : NOT_ALLOWED, null],
    [leads.unseen, unknown],
    [leads.decoy, others],
    [leads.obstacle, obstacles],
  ];
}

/** The options come most natural first, so that the bot does an odd thing only where that really pays. */
export function planExactly(knowledge: Knowledge, position: number, solver: Solver): Plan {
  const options = (knowledge.group ? laterOptions : firstOptions)(knowledge, position, solver);
  return options.reduce((best, option) => (option[0] > best[0] + TIE ? option : best))[1];
}
