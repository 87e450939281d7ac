import type { Player } from '../../storage/formats.ts';

export type Shown = Pick<Player, 'showClock' | 'showStars'>;

/** Whether the clock and the stars are shown on a player's own pages. */
export function shownTo(player?: Player): Shown {
  return player ?? { showClock: true, showStars: true };
}
