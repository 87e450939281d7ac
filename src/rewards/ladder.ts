import type { Level } from '../games/game.ts';
import type { Game } from '../games/kit.ts';
import { sum } from '../games/lists.ts';
import { gameTally, type Meetings, type Tally } from './tally.ts';

export interface Rung {
  game: Game;
  /** From 1. */
  number: number;
  level: Level;
  /** The size that it deals. */
  size: string;
  isClimbed: boolean;
  losses: number;
}

/** A win against a bot that is higher up the ladder counts for the weaker ones too. Rungs can be climbed in any order. */
export function ladderOf(tally: Tally, game: Game): Rung[] {
  const { duels } = gameTally(tally, game.id);
  const rungs = game.ladder ?? [];
  return rungs.map(({ level, sizes }, index) => {
    const against = (bot: Level): Meetings[] => sizes.flatMap((size) => duels[bot]?.[size] ?? []);
    return {
      game,
      number: index + 1,
      level,
      size: sizes[0]!,
      isClimbed: rungs.slice(index).some((higher) => against(higher.level).some(({ wins }) => wins > 0)),
      losses: sum(against(level).map(({ games, wins }) => games - wins)),
    };
  });
}
