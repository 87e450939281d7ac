import { LEARNER, type Person, winShare } from '../src/games/baryon-bingo/testing.ts';
import type { Bot } from '../src/games/game.ts';
import { heading, report } from './report.ts';

const GAMES = 4000;

function duel(label: string, first: Person | Bot, second: Bot, least = 0, most = 100): void {
  const share = winShare(first, second, GAMES);
  const error = Math.sqrt((share * (1 - share)) / GAMES);
  const figure = `${(100 * share).toFixed(1)} ± ${(100 * error).toFixed(1)} %`;
  const target = most < 100 ? `${least} to ${most}` : least ? `≥ ${least}` : '';
  report(label, figure, target, 100 * share >= least && 100 * share <= most);
}

/** Prints the Baryon Bingo bots' figures beside their targets. */
export function bingoTournament(): void {
  heading(`Bingo games won by a player who takes 2.5 s and misses one quark in four, of ${GAMES}`);
  duel('v easy', LEARNER, { level: 'easy' }, 60);
  for (const level of ['medium', 'hard', 'perfect'] as const) duel(`v ${level}`, LEARNER, { level });
  duel('v match', LEARNER, { level: 'match', skill: LEARNER.takes }, 40, 60);

  heading(`Bingo games won by the stronger level, of ${GAMES}`);
  for (const [stronger, weaker] of [
    ['medium', 'easy'],
    ['hard', 'medium'],
    ['perfect', 'hard'],
  ] as const) {
    duel(`${stronger} v ${weaker}`, { level: stronger }, { level: weaker }, 55);
  }
}
