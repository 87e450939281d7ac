import { afterRemoving, afterShowing, kindsIn } from './position.ts';
import { beforeMove, type Option, type Situation, startWith } from './situation.ts';

/** The rules of both memory games over situations: what a mover may do, and what can come of it. */

export interface Outcome {
  chance: number;
  /** How many cards the mover wins, of how many that their group had left. */
  taken: number;
  left: number;
  passes: boolean;
  next: Situation;
}

/** What best play may choose from. */
export function optionsIn({ position, left, known, open, hasLearnt }: Situation): Option[] {
  const kinds = kindsIn(position);
  const seen = kinds.filter((kind) => kind.known);
  const unseen: Option[] = kinds.some((kind) => kind.known < kind.left) ? ['unseen'] : [];
  if (!open) return [...unseen, ...seen.map(startWith)];
  const isDecoy = (kind: (typeof kinds)[number]): boolean =>
    kind.left > 1 && (kind.count > 1 || kind.left !== left || kind.known !== known);
  const others: [Option, boolean][] = [
    ['twin', known > open],
    ['take', open > 1],
    ['decoy', hasLearnt && seen.some(isDecoy)],
    ['obstacle', seen.some((kind) => kind.left === 1)],
  ];
  return [...unseen, ...others.filter(([, isThere]) => isThere).map(([option]) => option)];
}

function miss(position: number, chance = 1): Outcome {
  return { chance, taken: 0, left: 0, passes: true, next: beforeMove(position) };
}

function take({ position, left, known, open }: Situation, chance = 1): Outcome {
  return { chance, taken: open, left, passes: false, next: beforeMove(afterRemoving(position, left, known, open)) };
}

/** The last card of a group takes it with no choice. */
function goOn(next: Situation, chance = 1): Outcome {
  return next.open === next.left ? take(next, chance) : { chance, taken: 0, left: 0, passes: false, next };
}

function turnUnseen(from: Situation): Outcome[] {
  const kinds = kindsIn(from.position).filter(({ left, known }) => known < left);
  const unseen = kinds.reduce((cards, { left, known, count }) => cards + count * (left - known), 0);
  const outcomes: Outcome[] = [];
  for (const { left, known, count } of kinds) {
    const position = afterShowing(from.position, left, known);
    const ofOneGroup = (left - known) / unseen;
    const isOpenKind = left === from.left && known === from.known;
    const goingOn = from.open ? Number(isOpenKind) : left > 1 ? count : 0;
    const next = { position, left, known: known + 1, open: from.open + 1, hasLearnt: true };
    if (goingOn) outcomes.push(goOn(next, goingOn * ofOneGroup));
    if (count > goingOn) outcomes.push(miss(position, (count - goingOn) * ofOneGroup));
  }
  return outcomes;
}

export function outcomesOf(from: Situation, option: Option): Outcome[] {
  if (option === 'unseen') return turnUnseen(from);
  if (option === 'take') return [take(from)];
  if (option === 'twin') return [goOn({ ...from, open: from.open + 1 })];
  if (option === 'obstacle') return [miss(afterRemoving(from.position, 1, 1, 1))];
  if (option === 'decoy' || option === 'stall') return [miss(from.position)];
  const { left, known } = kindsIn(from.position).find((kind) => startWith(kind) === option)!;
  return [goOn({ ...from, left, known, open: 1 })];
}
