/** All that the coach needs to know of a game. A team is one seat. */
export interface Stakes {
  /** By the number of cards taken at once. */
  points: readonly number[];
  seats: number;
}

export function isExact({ seats }: Stakes): boolean {
  return seats <= 2;
}

/** Alone, each move counts against the player, as it does for the stars. */
export function moveCost({ seats }: Stakes): number {
  return seats === 1 ? 1 : 0;
}

/** What a take is worth at once. Alone it gains nothing, and can only give up points that the group would bring. */
export function gainOf({ points, seats }: Stakes, left: number, taken: number): number {
  return points[taken]! + (seats === 1 ? points[left - taken]! - points[left]! : 0);
}

/** A seat's part in what the mover gains: worths are leads over the mean of the others. */
export function shareOf({ seats }: Stakes, isMover: boolean): number {
  return isMover ? 1 : -1 / (seats - 1);
}
