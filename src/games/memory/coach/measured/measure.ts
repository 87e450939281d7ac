import type { Played } from '../../../game.ts';
import { range, sum } from '../../../lists.ts';
import { gridFor, layOut } from '../../grid.ts';
import type { Table } from '../../table.ts';
import { slipRate, type Trial, trialsOf } from '../trials.ts';
import { LONGEST_SPAN, type Span, spanOf, weighGame } from './span.ts';

/** A person's game, and a number that is the same for games of one week and rises by one with the next. */
export type WeekGame = Played<Table> & { week: number };

export interface Measured extends Span {
  games: number;
  /** The oldest first. */
  weeks: (Span & { week: number })[];
  /** How often a twin was remembered, by how many cards had been shown since. */
  curve: { age: number; found: number }[];
  /** The oldest age that the curve shows. */
  reach: number;
  /** The table in three rows of three: how often a twin that lay there was missed. Null with too few trials. */
  slips: (number | null)[];
}

const RECENT_GAMES = 20;
const LEAST_GAMES = 3;
/** In moves that memory could decide: about three games of eight pairs. A week may rest on half of it. */
const LEAST_WEIGHT = 24;
const LEAST_TRIALS = 5;
const CURVE_POINTS = 6;

function curveOf(trials: Trial[], reach: number): Measured['curve'] {
  const width = reach / CURVE_POINTS;
  return range(CURVE_POINTS).flatMap((point) => {
    const near = trials.filter(({ age }) => Math.floor(age / width) === point);
    if (near.length < LEAST_TRIALS) return [];
    // A forgotten twin is sometimes found all the same, so each slip stands for a little more than one forgotten.
    const forgotten = sum(near.map(({ found, guess }) => (found ? 0 : 1 / (1 - guess))));
    return { age: (point + 0.5) * width - 0.5, found: Math.max(0, 1 - forgotten / near.length) };
  });
}

function zonedTrials({ state, seat }: Played<Table>, isUpright: boolean): (Trial & { zone: number })[] {
  const { rows, columns, places } = layOut(gridFor(state.groups.length), state.groups.length, isUpright);
  const third = (place: number, of: number): number => Math.floor((3 * (place - 0.5)) / of);
  return trialsOf(state)
    .filter((trial) => trial.seat === seat)
    .map((trial) => {
      const { row, column } = places[trial.card]!;
      return { ...trial, zone: 3 * third(row, rows) + third(column, columns) };
    });
}

/** A player's memory from their games, the latest first. Nothing before there is enough play. */
export function measure(all: readonly WeekGame[], isUpright: boolean): Measured | undefined {
  // Open cards and hints need no memory.
  const games = all.filter(({ state: { setup }, seat }) => !setup.open && !setup.seats[seat]!.helped);
  const evidence = games.map(weighGame);
  const recent = games.slice(0, RECENT_GAMES);
  const span = spanOf(evidence.slice(0, RECENT_GAMES), LEAST_WEIGHT);
  if (!span || recent.length < LEAST_GAMES) return undefined;

  const weeks = [...new Set(games.map(({ week }) => week))]
    .sort((one, other) => one - other)
    .flatMap((week) => {
      const own = spanOf(
        evidence.filter((_, game) => games[game]!.week === week),
        LEAST_WEIGHT / 2,
      );
      return own ? { ...own, week } : [];
    });
  const trials = recent.flatMap((game) => zonedTrials(game, isUpright));
  const reach = CURVE_POINTS * Math.min(LONGEST_SPAN / CURVE_POINTS, Math.ceil((2 * span.span) / CURVE_POINTS));
  const slips = range(9).map((zone) => {
    const there = trials.filter((trial) => trial.zone === zone);
    return there.length < LEAST_TRIALS ? null : slipRate(there);
  });
  return { ...span, games: recent.length, weeks, curve: curveOf(trials, reach), reach, slips };
}
