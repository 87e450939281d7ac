import { games } from '../games/index.ts';
import { ladderOf, type Rung } from './ladder.ts';
import { type Feat, isEarned, type Sticker, stickersOf } from './stickers.ts';
import type { Tally } from './tally.ts';

export type Goal = Sticker | Rung;

/**
 * About how many games one step towards a sticker takes. Those left out need other people, a deck or another
 * day, or are the ladder's: no goal asks for what a player cannot do alone and now.
 */
const GAMES_A_STEP: Partial<Record<Feat, number>> = { games: 1, gamesOf: 1.5, dailies: 2.5, starsIn: 4, flawless: 8 };

/** Each loss puts a rung further off, so that a bot that is too strong gives way to something else. */
const distanceTo = (goal: Goal): number =>
  'feat' in goal ? (goal.need - goal.have) * GAMES_A_STEP[goal.feat]! : 2 * (goal.number + goal.losses);

/** The nearest thing that is left to earn. */
export function nextGoal(tally: Tally, showStars: boolean): Goal | undefined {
  const stickers = stickersOf(tally, showStars).filter((one) => !isEarned(one) && one.feat in GAMES_A_STEP);
  const rungs = games.flatMap((game) => ladderOf(tally, game).find(({ isClimbed }) => !isClimbed) ?? []);
  return [...stickers, ...rungs].sort((one, other) => distanceTo(one) - distanceTo(other))[0];
}
