import { POINTS } from '../src/games/bear-in-mind/decks.ts';
import { rules as bear } from '../src/games/bear-in-mind/rules.ts';
import type { Level, Played, Setup } from '../src/games/game.ts';
import { mean, range, sum } from '../src/games/lists.ts';
import { advisedMover, leadOverPlainPlay, playPlainly } from '../src/games/memory/coach/testing.ts';
import type { MemoryRules } from '../src/games/memory/rules.ts';
import type { Table } from '../src/games/memory/table.ts';
import { POINTS as PAIR_POINTS } from '../src/games/pairs/bot.ts';
import { rules as pairs } from '../src/games/pairs/rules.ts';
import { botMover, type Mover, playOut, setupOf } from '../src/games/testing.ts';
import { heading, report } from './report.ts';

interface Contest {
  name: string;
  rules: MemoryRules;
  size: string;
  points: readonly number[];
}

const PAIRS_8: Contest = { name: '8 pairs', rules: pairs, size: '8', points: PAIR_POINTS };
const PAIRS_18: Contest = { name: '18 pairs', rules: pairs, size: '18', points: PAIR_POINTS };
const SMALL: Contest = { name: 'small deck', rules: bear, size: 'small', points: POINTS };
const FULL: Contest = { name: 'full deck', rules: bear, size: 'full', points: POINTS };

const LADDER_GAMES = 400;
const MATCH_RIVALS = 60;
const GAMES_TO_FIT = 10;

function errorOf(samples: readonly number[]): number {
  const centre = mean(samples)!;
  return Math.sqrt(sum(samples.map((sample) => (sample - centre) ** 2)) / (samples.length - 1) / samples.length);
}

function withError(samples: readonly number[], digits: number): string {
  return `${mean(samples)!.toFixed(digits)} ± ${errorOf(samples).toFixed(digits)}`;
}

/** The start passes on from game to game. */
function nthGame({ size }: Contest, series: string, game: number, seats = 2): Setup {
  return setupOf(size, seats, { deal: `${series}-${game}`.toUpperCase(), first: game % seats });
}

/** The first seat's, over the mean of the others. */
function leadOf({ points }: Table): number {
  return points[0]! - mean(points.slice(1))!;
}

function moverFor({ rules, points }: Contest, level: Level): Mover {
  return level === 'perfect' ? advisedMover(points) : botMover(rules, { level });
}

function ladder(contest: Contest, stronger: Level, weaker: Level): void {
  const movers = [stronger, weaker].map((level) => moverFor(contest, level));
  const wins = range(LADDER_GAMES).map((game) =>
    leadOf(playOut(contest.rules, nthGame(contest, stronger, game), movers)) > 0 ? 100 : 0,
  );
  report(`${contest.name}, ${stronger} v ${weaker}`, `${withError(wins, 1)} %`, '≥ 60', mean(wins)! >= 60);
}

/** Each rival starts with no results. The games after the first ten count, each fitted to the ten before it. */
function matchAgainst(contest: Contest, level: Level): void {
  const { rules } = contest;
  const leads = range(MATCH_RIVALS).map((rival) => {
    const played: Played<Table>[] = [];
    for (const game of range(2 * GAMES_TO_FIT)) {
      const skill = rules.fit([played.slice(-GAMES_TO_FIT)]);
      const movers = [botMover(rules, { level: 'match', skill }), botMover(rules, { level })];
      played.push({ state: playOut(rules, nthGame(contest, `${level}-${rival}`, game), movers), seat: 1 });
    }
    return played.slice(GAMES_TO_FIT).map(({ state }) => leadOf(state));
  });
  // One rival's games share their fits, so the error goes by rivals and not by games.
  const percent = (counts: (lead: number) => boolean): number[] =>
    leads.map((games) => (100 * games.filter(counts).length) / games.length);
  const wins = percent((lead) => lead > 0);
  const figure = `${withError(wins, 1)} %, and ${mean(percent((lead) => lead === 0))!.toFixed(1)} % shared`;
  report(`${contest.name}, match v ${level}`, figure, '40 to 60', mean(wins)! >= 40 && mean(wins)! <= 60);
}

function overPlainPlay(contest: Contest, seats: number, games: number, least = 0): void {
  const { name, rules, size, points } = contest;
  const label = `${name}, ${seats} seats`;
  const lead = leadOverPlainPlay(
    { points, seats },
    rules.view(rules.deal(setupOf(size))).groups.map(({ left }) => left),
  );
  const rounded = Number(lead.toFixed(2));
  report(`${label}, exact`, lead.toFixed(4), least ? `≥ ${least}` : '> 0', rounded > 0 && rounded >= least);

  const movers = [moverFor(contest, 'perfect'), ...range(seats - 1).map(() => playPlainly)];
  const leads = range(games).map((game) => leadOf(playOut(rules, nthGame(contest, 'plain', game, seats), movers)));
  const [centre, error] = [mean(leads)!, errorOf(leads)];
  const isMet = centre > 3 * error && Math.abs(centre - lead) < 3 * error;
  report(`${label}, ${games} games`, withError(leads, 2), '3 errors above 0', isMet);
}

/** Prints the memory bots' figures beside their targets. */
export function tournament(): void {
  heading(`Games won outright by the stronger level, of ${LADDER_GAMES} (± one standard error)`);
  for (const contest of [PAIRS_18, FULL]) {
    ladder(contest, 'medium', 'easy');
    ladder(contest, 'hard', 'medium');
    ladder(contest, 'perfect', 'hard');
  }

  heading(`Games won outright by match after ten with its rival, of ${MATCH_RIVALS * GAMES_TO_FIT}`);
  for (const contest of [PAIRS_18, FULL]) {
    for (const level of ['easy', 'medium', 'hard'] as const) matchAgainst(contest, level);
  }

  heading("Perfect's lead over plain play: over all deals, and in games, which must agree within three errors");
  overPlainPlay(PAIRS_8, 2, 2000, 0.7);
  overPlainPlay(SMALL, 2, 2000, 0.9);
  overPlainPlay(FULL, 2, 1000, 2.64);
  for (const seats of [3, 4]) {
    overPlainPlay(PAIRS_8, seats, 2000);
    overPlainPlay(FULL, seats, 4000);
  }
}
