import { UNTIL_TAP } from '../games/game.ts';
import { games } from '../games/index.ts';
import type { Game } from '../games/kit.ts';
import { setting } from '../storage/settings.ts';
import { DEFAULT_HOLD, type Person } from './new-player.ts';

/** The size last chosen, or else that of the ladder's lowest rung, with the deck last chosen. */
export function favouriteOf(game: Game, deck = setting('deck')): NonNullable<Person['favourite']> {
  const size = setting('choices')[game.id]?.size ?? game.ladder?.[0]?.sizes[0] ?? game.defaultSize;
  return { game: game.id, size, deck };
}

/** All that the one switch sets, or sets back. */
export function gentleParts(on: boolean): Partial<Person> {
  return {
    gentle: on,
    showClock: !on,
    showStars: !on,
    hold: on ? UNTIL_TAP : DEFAULT_HOLD,
    largeText: on,
    saysNames: on,
    steadyTaps: on,
    favourite: on ? favouriteOf(games[0]!) : undefined,
  };
}
