import { solvers } from '../src/games/bear-in-mind/bot.ts';
import { RISK, TAKE } from '../src/games/bear-in-mind/decks.ts';
import { rules as bear } from '../src/games/bear-in-mind/rules.ts';
import type { Action, Level, Played, Setup } from '../src/games/game.ts';
import { mean, range, sum } from '../src/games/lists.ts';
import { SHORTEST_PAUSE } from '../src/games/memory/bots/bots.ts';
import { positionShown } from '../src/games/memory/bots/exact-play.ts';
import { know } from '../src/games/memory/bots/knowledge.ts';
import { unitOf } from '../src/games/memory/bots/position.ts';
import type { Solver } from '../src/games/memory/bots/solver.ts';
import type { MemoryRules } from '../src/games/memory/rules.ts';
import type { Table } from '../src/games/memory/table.ts';
import type { MemoryView } from '../src/games/memory/view.ts';
import { solver as pairsSolver } from '../src/games/pairs/bot.ts';
import { rules as pairs } from '../src/games/pairs/rules.ts';
import { botMover, playOut, setupOf } from '../src/games/testing.ts';
import { heading, report } from './report.ts';

interface Contest {
  name: string;
  rules: MemoryRules;
  size: string;
  solver: Solver;
}

const PAIRS_8: Contest = { name: '8 pairs', rules: pairs, size: '8', solver: pairsSolver };
const PAIRS_18: Contest = { name: '18 pairs', rules: pairs, size: '18', solver: pairsSolver };
const SMALL: Contest = { name: 'small deck', rules: bear, size: 'small', solver: solvers.small! };
const FULL: Contest = { name: 'full deck', rules: bear, size: 'full', solver: solvers.full! };

const LADDER_GAMES = 400;
const MATCH_RIVALS = 60;
const GAMES_TO_FIT = 10;
const LONGEST_SLICE = 50;

function withError(samples: readonly number[], digits: number): string {
  const centre = mean(samples)!;
  const error = Math.sqrt(sum(samples.map((sample) => (sample - centre) ** 2)) / (samples.length - 1) / samples.length);
  return `${centre.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

/** The start alternates from game to game. */
function nthGame({ size }: Contest, series: string, game: number): Setup {
  return setupOf(size, 2, { deal: `${series}-${game}`.toUpperCase(), first: game % 2 });
}

function leadOf({ points }: Table): number {
  return points[0]! - points[1]!;
}

function ladder(contest: Contest, stronger: Level, weaker: Level): void {
  const movers = [stronger, weaker].map((level) => botMover(contest.rules, { level }));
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

function solvedLead(contest: Contest, exact: number): void {
  const { name, solver } = contest;
  solver.solved.clear();
  const lead = solver.lead(startOf(contest));
  const figure = `${lead.toFixed(6)} from ${solver.solved.size} positions`;
  report(name, figure, exact.toFixed(6), lead.toFixed(6) === exact.toFixed(6));
}

/** Forgets nothing, turns known twins when it can and new cards otherwise, and never risks an unseen card. */
function playPlainly(view: MemoryView): Action {
  const { groups, group, unknown } = know(view, view.shown);
  if (view.phase === 'choose') return group!.cards.length ? RISK : TAKE;
  return (group ?? groups.find(({ cards }) => cards.length > 1))?.cards[0] ?? unknown[0]!;
}

function perfectLead(contest: Contest, games: number, target: number): void {
  const movers = [botMover(contest.rules, { level: 'perfect' }), playPlainly];
  const leads = range(games).map((game) => leadOf(playOut(contest.rules, nthGame(contest, 'plain', game), movers)));
  report(`${contest.name}, ${games} games`, withError(leads, 2), `≥ ${target}`, mean(leads)! >= target);
}

/** Of all the full deck's tables of 24 cards, this one has the most positions below it: 100,324. */
const HARDEST_TABLE = unitOf(1, 0) + unitOf(1, 1) + 2 * unitOf(2, 0) + 2 * unitOf(3, 0) + 3 * unitOf(4, 0);

function startOf({ rules, size }: Contest): number {
  return positionShown(rules.view(rules.deal(setupOf(size, 2))));
}

/** The milliseconds that each slice takes to solve a position from an empty cache. */
function timeSearch(solver: Solver, position: number): number[] {
  solver.solved.clear();
  const slices: number[] = [];
  for (let isDone = false; !isDone;) {
    const start = performance.now();
    isDone = solver.think(position);
    slices.push(performance.now() - start);
  }
  return slices;
}

function thinkingTimes(): void {
  const searches = [
    timeSearch(FULL.solver, HARDEST_TABLE),
    ...[SMALL, PAIRS_18].map((contest) => timeSearch(contest.solver, startOf(contest))),
  ];
  const slices = searches.flat();
  const slice = Math.max(...slices);
  const slowest = searches.reduce((most, search) => (sum(search) > sum(most) ? search : most));
  const total = sum(slowest);
  report(
    'slowest slice',
    `${slice.toFixed(1)} ms (mean ${mean(slices)!.toFixed(1)})`,
    `≤ ${LONGEST_SLICE}`,
    slice <= LONGEST_SLICE,
  );
  report(
    'slowest search',
    `${total.toFixed(0)} ms in ${slowest.length} slices`,
    `≤ ${SHORTEST_PAUSE}`,
    total <= SHORTEST_PAUSE,
  );
}

/** Prints the memory bots' figures beside their targets. */
export function tournament(): void {
  // First, so that the code is as cold as the cache.
  heading("Thinking from a cold cache, in Node at full speed, against the bot's shortest pause");
  thinkingTimes();

  heading("The first player's lead when both play perfectly");
  solvedLead(PAIRS_8, 0.048195);
  solvedLead(PAIRS_18, -0.011977);
  solvedLead(SMALL, 0.037625);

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

  heading("Perfect's mean lead over plain play that forgets nothing");
  perfectLead(PAIRS_8, 30_000, 0.7);
  perfectLead(SMALL, 20_000, 0.9);
  perfectLead(FULL, 4000, 1.1);
}
