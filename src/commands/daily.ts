import type { Score } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import type { Game } from '../games/kit.ts';
import { digest } from '../games/random.ts';
import type { Challenge } from '../sending/challenge.ts';
import type { Challenger } from '../storage/challenger-format.ts';
import { noonOf } from '../storage/days.ts';
import type { Marks, Play } from '../storage/formats.ts';
import { type BoardName, boardOf, boardPath, compareOnBoard, seenKey } from '../storage/index-keys.ts';
import { sortedJson } from '../storage/json.ts';
import { KINDS } from '../storage/kinds.ts';
import { playedSince } from '../storage/periods.ts';
import { isDailyDeal, purposeOf } from '../storage/purposes.ts';
import { readValues } from '../storage/reading.ts';
import { putting, readAll } from '../storage/records.ts';
import { readRows, type Row } from '../storage/results.ts';
import { players } from '../storage/shelves.ts';
import { DAY } from '../storage/stamps.ts';
import { VERSION } from '../storage/version.ts';
import { write } from '../storage/writing.ts';
import { marksOf } from '../sending/packing.ts';

/** The deal of the day as one contest: each game alone, at its usual size, with the built-in pictures. */

export const DAILY_DECK = 'animals';

type Contested = Pick<Play, 'game' | 'setup' | 'deck'>;

function contestOf({ id, defaultSize }: Game, deal: string): Contested {
  const setup = { size: defaultSize, deal, seats: [{}], first: 0, hold: 0 };
  return { game: id, setup, deck: { id: DAILY_DECK, name: DAILY_DECK, isPictures: true } };
}

const dailyBoard = (game: Game): BoardName => boardOf(contestOf(game, ''));

export function isInContest(play: Contested): boolean {
  const game = gameById(play.game)!;
  return (
    isDailyDeal(play.setup.deal) &&
    play.setup.seats.length === 1 &&
    boardPath(boardOf(play)) === boardPath(dailyBoard(game))
  );
}

/** Local noon on the day that a deal's code names. Nothing if there is no such day. */
export function dateOfDeal(deal: string): Date | undefined {
  const date = noonOf(`${deal.slice(0, 4)}-${deal.slice(4, 6)}-${deal.slice(6)}`);
  return isDailyDeal(deal) && date.getDate() === Number(deal.slice(6)) ? date : undefined;
}

export function isDailyChallenge({ dealt: { game, ...setup }, cards }: Challenge): boolean {
  return isInContest({ game, setup: { ...setup, seats: [{}], first: 0, hold: 0 }, deck: cards.deck });
}

/** Named by what it holds, so the same challenge twice, here or on another device, is one record. */
export function addChallenger({ dealt: { game, deal }, purpose: { kind, pace, ...friend } }: Challenge): Promise<void> {
  const id = digest(sortedJson(friend)).toString(36);
  return write(putting(KINDS.challengers, { version: VERSION, changedAt: 0, id, game, deal, ...friend }));
}

export interface Entrant {
  /** One of these. */
  row?: Row;
  friend?: Challenger;
  score: Score;
  marks: Marks;
  /** Null for a game that was helped, seen before or restarted. */
  place: number | null;
}

const ROWS_AT_ONCE = 50;

/** Their first finished game on the deal, on its day or later. */
async function firstGame(player: string, game: Game, deal: string): Promise<Row | undefined> {
  const [hasSeen] = await readValues([seenKey(player, contestOf(game, deal))]);
  const keys = hasSeen ? await playedSince(player, dailyBoard(game), dateOfDeal(deal)!.getTime() - 2 * DAY) : [];
  for (keys.reverse(); keys.length;) {
    const rows = await readRows(keys.splice(0, ROWS_AT_ONCE));
    const first = rows.find(
      ({ result }) => result.setup.deal === deal && isInContest(result) && purposeOf(result).isWhole,
    );
    if (first) return first;
  }
  return undefined;
}

/** Everybody on this device and the friends whose challenges came, each once, the best first. */
export async function readDailyBoard(game: Game, deal: string): Promise<Entrant[]> {
  const [rows, friends] = await Promise.all([
    Promise.all(players.all.map(({ id }) => firstGame(id, game, deal))),
    readAll(KINDS.challengers, `${deal}/${game.id}/`),
  ]);
  const own = rows.flatMap((row) => (row ? { row, score: row.result.scores[0]!, marks: marksOf(row.result) } : []));
  const isMarked = ({ helped, seen, restarted }: Marks): boolean => !!(helped || seen || restarted);
  // A challenge that was sent from here and opened here is no second entrant.
  const others = friends.filter(({ score }) => !own.some((one) => sortedJson(one.score) === sortedJson(score)));
  const compare = (one: Pick<Entrant, 'score'>, other: Pick<Entrant, 'score'>): number =>
    compareOnBoard(dailyBoard(game), one.score, other.score);
  const all = [...own, ...others.map((friend) => ({ friend, score: friend.score, marks: friend }))].sort(
    (one, other) => Number(isMarked(one.marks)) - Number(isMarked(other.marks)) || compare(one, other),
  );
  return all.map((one) => ({
    ...one,
    place: isMarked(one.marks) ? null : 1 + all.findIndex((other) => !compare(one, other)),
  }));
}
