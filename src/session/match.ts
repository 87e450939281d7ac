import type { Score } from '../games/game.ts';
import type { Save } from '../storage/formats.ts';

/** The running score once this game is counted. Alone or as a team there is nobody to keep it against. */
export function matchAfter({ setup, match }: Pick<Save, 'setup' | 'match'>, scores: readonly Score[]): Save['match'] {
  if (setup.seats.length < 2 || setup.team) return undefined;
  return {
    games: (match?.games ?? 0) + 1,
    wins: scores.map(({ won }, seat) => (match?.wins[seat] ?? 0) + Number(won)),
  };
}
