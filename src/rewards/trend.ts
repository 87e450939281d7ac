import type { Score } from '../games/game.ts';
import { mean } from '../games/lists.ts';
import type { Row } from '../storage/results.ts';

export const DAY = 86_400_000;
const WEEK = 7 * DAY;
/** The epoch began on a Thursday. */
const FIRST_MONDAY = 4 * DAY;
/** More dots than this hide each other. The weeks' line still counts every game. */
const MOST_DOTS = 100;
/** A longer break is drawn as this long, so that neither a holiday nor a wrong clock squeezes the rest together. */
const LONGEST_GAP = 2 * WEEK;

export const weekOf = (time: number): number => Math.floor((time - FIRST_MONDAY) / WEEK);

const READINGS = {
  time: ({ time }: Score) => time,
  stars: ({ stars }: Score) => stars,
  recall: ({ used = 0, chances }: Score) => (chances ? used / chances : undefined),
};
export type Reading = keyof typeof READINGS;

type Dot = [at: number, value: number];
type Sums = [at: number, value: number, games: number];

/** How a player's games on one board went: for each reading the latest games, oldest first, and each week's sums. */
export type Trend = Record<Reading, { dots: Dot[]; weeks: Record<number, Sums> }>;

export function newTrend(): Trend {
  return { time: { dots: [], weeks: {} }, stars: { dots: [], weeks: {} }, recall: { dots: [], weeks: {} } };
}

export function addToTrend(trend: Trend, { result, seat }: Row): void {
  const at = result.finishedAt;
  for (const [reading, read] of Object.entries(READINGS)) {
    const value = read(result.scores[seat]!);
    if (value === undefined) continue;
    const { dots, weeks } = trend[reading as Reading];
    dots.splice(dots.findLastIndex(([other]) => other <= at) + 1, 0, [at, value]);
    if (dots.length > MOST_DOTS) dots.shift();
    const [ats, values, games] = weeks[weekOf(at)] ?? [0, 0, 0];
    weeks[weekOf(at)] = [ats + at, values + value, games + 1];
  }
}

export interface Point {
  x: number;
  y: number;
}

export interface Plot {
  dots: Point[];
  line: Point[];
  /** The times at its two ends. */
  from: number;
  to: number;
}

/** Games dated after tomorrow had a wrong clock, and wait for their day. */
function past(dots: readonly Dot[], now: number): Dot[] {
  return dots.filter(([at]) => at <= now + DAY);
}

export function plotWeeks({ dots, weeks }: Trend[Reading], now: number): Plot | undefined {
  const games = past(dots, now);
  if (games.length < 2) return undefined;
  const means = past(
    Object.values(weeks).map(([at, value, count]) => [at / count, value / count]),
    now,
  );
  const times = [...games, ...means].map(([at]) => at).sort((one, other) => one - other);
  let across = 0;
  const places = new Map(
    times.map((at, index) => [at, (across += Math.min(at - (times[index - 1] ?? at), LONGEST_GAP))]),
  );
  const place = ([at, y]: Dot): Point => ({ x: places.get(at)!, y });
  const line = means.map(place).sort((one, other) => one.x - other.x);
  return { dots: games.map(place), line, from: times[0]!, to: times.at(-1)! };
}

/** The latest games side by side, and a line that evens each out with up to two on either side. */
export function plotLatest({ dots }: Trend[Reading], count: number, now: number): Plot | undefined {
  const games = past(dots, now).slice(-count);
  if (games.length < 2) return undefined;
  const near = (x: number): number[] => games.slice(Math.max(0, x - 2), x + 3).map(([, y]) => y);
  return {
    dots: games.map(([, y], x) => ({ x, y })),
    line: games.map((_, x) => ({ x, y: mean(near(x))! })),
    from: games[0]![0],
    to: games.at(-1)![0],
  };
}
