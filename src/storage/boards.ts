import { gameById } from '../games/index.ts';
import type { Measure } from '../games/measures.ts';
import type { Result } from './formats.ts';
import {
  bestPrefix,
  boardAt,
  boardKey,
  type BoardName,
  boardOf,
  boardPrefix,
  isRanked,
  playerInBoardKey,
  pointedAt,
  rankedPrefix,
  unrankedPrefix,
  valueInBestKey,
} from './index-keys.ts';
import { boardKeysSince } from './periods.ts';
import { countKeys, readKeys, under } from './reading.ts';
import { readRows, type Row } from './results.ts';

export interface PlacedRow extends Row {
  /** Null for practice and for helped games, which are not ranked. */
  place: number | null;
}

export interface BoardPage {
  rows: PlacedRow[];
  hasMore: boolean;
  /** The latest result's rows, if they lie further down than `rows` reach. */
  below: PlacedRow[];
}

async function placeOf({ result, seat }: Row): Promise<number | null> {
  if (!isRanked(result, seat)) return null;
  return 1 + (await countKeys([rankedPrefix(boardOf(result)), boardKey(result, seat)]));
}

function rowsOn(board: BoardName, result: Result | undefined, player: string | undefined): Row[] {
  if (!result || boardPrefix(boardOf(result)) !== boardPrefix(board)) return [];
  return result.players.flatMap((id, seat) => (id && id === (player ?? id) ? [{ result, seat }] : []));
}

/** How many of the best unranked rows are searched for helped wins. */
const HELPED_REACH = 100;

/** A helped win in company gets no place, but is listed where its score puts it, above those whom it beat. */
async function withHelpedWins(board: BoardName, keys: string[], among?: string[]): Promise<string[]> {
  if (board.company !== 'together') return keys;
  const prefix = unrankedPrefix(board);
  const best = among?.filter((key) => key.startsWith(prefix)) ?? (await readKeys(under(prefix), HELPED_REACH));
  const wins = (await readRows(best.slice(0, HELPED_REACH))).flatMap(({ result, seat, key }) =>
    result.scores[seat]!.won && !result.practice[seat] ? key : [],
  );
  const placeAt = (key: string): string =>
    wins.includes(key) ? key.replace(unrankedPrefix(board), rankedPrefix(board)) : key;
  return [...new Set([...keys, ...wins])].sort((a, b) => (placeAt(a) < placeAt(b) ? -1 : 1));
}

/** Which of a board's rows are meant. */
export interface Sieve {
  /** Only those finished at this time or later. */
  since?: number;
  /** Only each player's best. */
  isBestOnly?: boolean;
}

/** Nothing where every row is meant, so that only the top of the board need be read. */
async function keysMeant(
  board: BoardName,
  player: string | undefined,
  { since, isBestOnly }: Sieve,
): Promise<string[] | undefined> {
  if (!player && since === undefined && !isBestOnly) return undefined;
  const all = await (since === undefined ? readKeys(under(boardPrefix(board))) : boardKeysSince(board, since));
  if (player) return all.filter((key) => playerInBoardKey(key) === player);
  return isBestOnly ? [...new Map(all.toReversed().map((key) => [playerInBoardKey(key), key])).values()].sort() : all;
}

/** The top of a board, for everyone or for one player. */
export async function readBoard(
  board: BoardName,
  length: number,
  player?: string,
  latest?: Result,
  sieve: Sieve = {},
): Promise<BoardPage> {
  const meant = await keysMeant(board, player, sieve);
  const keys = meant ?? (await readKeys(under(boardPrefix(board)), length + 1));
  const top = (await withHelpedWins(board, keys.slice(0, length), meant)).slice(0, length);
  const keyOf = ({ result, seat }: Row): string => boardKey(result, seat);
  const placeAmong = (row: Row): number | null =>
    isRanked(row.result, row.seat) ? 1 + keys.indexOf(keyOf(row)) : null;
  const outside = rowsOn(board, latest, player).filter(
    (row) => !top.includes(keyOf(row)) && (meant?.includes(keyOf(row)) ?? true),
  );
  const [rows, below] = await Promise.all([
    readRows(top),
    Promise.all(outside.map(async (row) => ({ ...row, place: meant ? placeAmong(row) : await placeOf(row) }))),
  ]);
  const ranked = rows.filter(({ result, seat }) => isRanked(result, seat));
  return {
    rows: rows.map((row) => ({ ...row, place: ranked.indexOf(row) + 1 || null })),
    hasMore: keys.length > length,
    below: below.sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity)),
  };
}

export type Bests = Partial<Record<Measure, number>>;

async function bestKeys(player: string, board: BoardName, count: number): Promise<[Measure, string[]][]> {
  const { bests } = gameById(board.game)!.ranking!;
  return Promise.all(
    bests.map(async (measure) => [measure, await readKeys(under(bestPrefix(player, board, measure)), count)]),
  );
}

/** A player's best in each measure, over their ranked wins on a board. */
export async function readBests(player: string, board: BoardName): Promise<Bests> {
  const found = await bestKeys(player, board, 1);
  return Object.fromEntries(
    found.flatMap(([measure, [key]]) => (key ? [[measure, valueInBestKey(key, board, measure)]] : [])),
  );
}

export interface Standing {
  place: number | null;
  of: number;
  /** The personal bests that this row set, and by how much it beat each old one. */
  gains: [Measure, number][];
}

export async function readStanding(row: Row): Promise<Standing> {
  const board = boardOf(row.result);
  const [place, bests] = await Promise.all([placeOf(row), bestKeys(row.result.players[row.seat]!, board, 2)]);
  // The rows above have been counted already.
  const rest = place ? await countKeys([boardKey(row.result, row.seat), under(rankedPrefix(board))[1]]) : 0;
  const gains = bests.flatMap(([measure, [best, second]]): Standing['gains'] => {
    if (!best || !second || pointedAt(best).id !== row.result.id) return [];
    const gain = Math.abs(valueInBestKey(second, board, measure) - valueInBestKey(best, board, measure));
    return gain ? [[measure, gain]] : [];
  });
  return { place, of: (place ?? 1) - 1 + rest, gains };
}

export interface NamedBoard {
  board: BoardName;
  deckName?: string;
}

/** A game's boards that have rows. It hops from each to the next, so it takes no longer as the rows pile up. */
export async function readBoardsOf(game: string): Promise<NamedBoard[]> {
  const found: NamedBoard[] = [];
  const [start, end] = under(`board/${game}/`);
  for (let [key] = await readKeys([start, end], 1); key;) {
    const board = boardAt(key.split('/').slice(1, 4).join('/'));
    const [row] = await readRows(board.deck ? [key] : []);
    found.push({ board, deckName: row?.result.deck?.name });
    [key] = await readKeys([under(boardPrefix(board))[1], end], 1);
  }
  return found;
}
