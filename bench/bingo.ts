import { LEARNER, type Person, winShare } from '../src/games/baryon-bingo/testing.ts';
import type { Bot } from '../src/games/game.ts';

const GAMES = 4000;

function duel(label: string, first: Person | Bot, second: Bot, least = 0, most = 100): boolean {
  const share = winShare(first, second, GAMES);
  const error = Math.sqrt((share * (1 - share)) / GAMES);
  const figure = `${(100 * share).toFixed(1)} ± ${(100 * error).toFixed(1)} %`;
  const target = most < 100 ? `${least} to ${most}` : least ? `≥ ${least}` : '';
  const isMet = 100 * share >= least && 100 * share <= most;
  const verdict = target && (isMet ? 'met' : 'MISSED');
  console.log(`  ${label.padEnd(34)}${figure.padEnd(46)}${target.padEnd(16)}${verdict}`.trimEnd());
  return isMet;
}

/** Prints the Baryon Bingo bots' figures beside their targets. True if every target is met. */
export async function bingoTournament(): Promise<boolean> {
  const met: boolean[] = [];

  console.log(`Bingo games won by a player who takes 2.5 s and misses one quark in four, of ${GAMES}`);
  met.push(duel('v easy', LEARNER, { level: 'easy' }, 60));
  for (const level of ['medium', 'hard', 'perfect'] as const) duel(`v ${level}`, LEARNER, { level });
  met.push(duel('v match', LEARNER, { level: 'match', skill: LEARNER.takes }, 40, 60));

  console.log(`Bingo games won by the stronger level, of ${GAMES}`);
  for (const [stronger, weaker] of [
    ['medium', 'easy'],
    ['hard', 'medium'],
    ['perfect', 'hard'],
  ] as const) {
    met.push(duel(`${stronger} v ${weaker}`, { level: stronger }, { level: weaker }, 55));
  }

  return met.every(Boolean);
}
