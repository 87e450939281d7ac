/**
 * To a perfect memory, all that matters of a group is its kind: how many of its cards are left, and how many of those
 * are known. A position counts the groups of each kind, in bits: a one for each group, then a nought to end the kind.
 * The full deck takes 25 bits.
 */

export interface Kind {
  left: number;
  known: number;
}

export const LARGEST_GROUP = 4;

/** The nought that ends a kind's run of ones. */
function endOf(position: number, left: number, known: number): number {
  let noughts = ~position;
  for (let before = ((left * (left + 1)) >> 1) - 1 + known; before > 0; before--) noughts &= noughts - 1;
  return noughts & -noughts;
}

function withGroup(position: number, left: number, known: number): number {
  if (!left) return position;
  const end = endOf(position, left, known);
  return (position & (end - 1)) | end | ((position & -end) << 1);
}

function withoutGroup(position: number, left: number, known: number): number {
  const below = (endOf(position, left, known) >> 1) - 1;
  return (position & below) | ((position >> 1) & ~below);
}

export function positionOf(groups: readonly Kind[]): number {
  return groups.reduce((position, { left, known }) => withGroup(position, left, known), 0);
}

/** The kinds that a position holds, the smallest groups first, and how many groups of each. */
export function kindsIn(position: number): (Kind & { count: number })[] {
  const kinds = [];
  for (let left = 1, rest = position; rest && left <= LARGEST_GROUP; left++) {
    for (let known = 0; known <= left; known++, rest >>= 1) {
      let count = 0;
      for (; rest & 1; rest >>= 1) count++;
      if (count) kinds.push({ left, known, count });
    }
  }
  return kinds;
}

/** Once only obstacles are left, nobody can score. */
export function isOver(position: number): boolean {
  return position < endOf(position, 1, 1);
}

/** An unseen card of such a group is shown: the group moves on to the next kind, and an obstacle leaves the game. */
export function afterShowing(position: number, left: number, known: number): number {
  return left > 1 ? position + (endOf(position, left, known) >> 1) : withoutGroup(position, left, known);
}

/** Known cards leave such a group: they are taken, or the card is an obstacle. */
export function afterRemoving(position: number, left: number, known: number, cards: number): number {
  return withGroup(withoutGroup(position, left, known), left - cards, known - cards);
}
