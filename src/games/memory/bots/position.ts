/**
 * Between two perfect memories, all that matters of a group is its kind: how many of its cards are left, and how many
 * of those are known. A position is the number of groups of each kind, packed as the digits of one whole number.
 */

export interface Kind {
  left: number;
  known: number;
  /** What one such group adds to a position. */
  unit: number;
  /** The base of its digit. */
  base: number;
}

/** The most groups that any table can have with one, two, three and four cards left. */
const MOST_GROUPS = [7, 18, 4, 3];

const KINDS: Kind[] = [];
for (const [index, most] of MOST_GROUPS.entries()) {
  for (let known = 0; known <= index + 1; known++) {
    const before = KINDS.at(-1);
    KINDS.push({ left: index + 1, known, unit: before ? before.unit * before.base : 1, base: most + 1 });
  }
}

export function unitOf(left: number, known: number): number {
  return left ? KINDS[(left * (left + 1)) / 2 - 1 + known]!.unit : 0;
}

/** The kinds that a position holds, and how many groups of each. */
export function kindsIn(position: number): { left: number; known: number; count: number }[] {
  const kinds = [];
  let rest = position;
  for (const { left, known, base } of KINDS) {
    const higher = Math.floor(rest / base);
    const count = rest - higher * base;
    if (count) kinds.push({ left, known, count });
    rest = higher;
  }
  return kinds;
}

/** The position once an unseen card of such a group has been shown. An obstacle leaves the game. */
export function afterShowing(position: number, left: number, known: number): number {
  return position - unitOf(left, known) + (left > 1 ? unitOf(left, known + 1) : 0);
}
