import type { Score } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { kindOf, type Measure, valueIn } from '../games/measures.ts';
import { LARGEST_MEASURE, type Play, type Result } from './formats.ts';
import { LAST_DATE } from './upgrades.ts';

/**
 * Results are found through keys that hold no value and sort in the order wanted, so that a board, a player's
 * latest games or their best is the start of one key range, however many results there are.
 * Each of these keys ends in `/<result id>/<seat>`.
 */

export interface BoardName {
  game: string;
  size: string;
  company: 'alone' | 'together';
}

export const RESULT = 'result/';
export const SEEN = 'seen/';

export function boardOf({ game, setup }: Pick<Play, 'game' | 'setup'>): BoardName {
  return { game, size: setup.size, company: setup.seats.length > 1 ? 'together' : 'alone' };
}

export const boardPath = ({ game, size, company }: BoardName): string => `${game}/${size}/${company}`;
export const boardPrefix = (board: BoardName): string => `board/${boardPath(board)}/`;
export const rankedPrefix = (board: BoardName): string => `${boardPrefix(board)}ranked/`;
export const playedPrefix = (player: string): string => `played/${player}/`;
export const bestPrefix = (player: string, board: BoardName, measure: Measure): string =>
  `best/${player}/${boardPath(board)}/${measure}/`;

export function seenKey(player: string, { game, setup }: Pick<Play, 'game' | 'setup'>): string {
  return `${SEEN}${player}/${game}/${setup.size}/${setup.deal}`;
}

export function isRanked({ practice, setup }: Pick<Play, 'practice' | 'setup'>, seat: number): boolean {
  return !practice[seat] && !setup.seats[seat]?.helped;
}

const padded = (value: number, largest: number): string => String(value).padStart(String(largest).length, '0');

/** Its own inverse: turns a value into one of which less is better, and back. */
const lowIsBest = ({ game }: BoardName, measure: Measure, value: number): number =>
  kindOf(gameById(game)!, measure).isMoreBetter ? LARGEST_MEASURE - value : value;

function rankBy(board: BoardName, measure: Measure, score: Score): string {
  const value = valueIn(score, measure);
  return padded(value === undefined ? LARGEST_MEASURE : lowIsBest(board, measure, value), LARGEST_MEASURE);
}

function rankOf(board: BoardName, score: Score): string {
  const order = gameById(board.game)!.ranking![board.company];
  return order.map((measure) => rankBy(board, measure, score)).join('.');
}

/** For sorting scores as the board does, the best first. */
export function compareOnBoard(board: BoardName, one: Score, other: Score): number {
  const [first, second] = [rankOf(board, one), rankOf(board, other)];
  return Number(first > second) - Number(first < second);
}

export function compareScores(order: readonly Measure[], one: Score, other: Score): number {
  const lead = (measure: Measure): number =>
    ((valueIn(one, measure) ?? LARGEST_MEASURE) - (valueIn(other, measure) ?? LARGEST_MEASURE)) *
    (kindOf({}, measure).isMoreBetter ? -1 : 1);
  return order.map(lead).find(Boolean) ?? 0;
}

/** Of two equal results, the earlier stays ahead. */
const tailOf = (result: Result, seat: number): string =>
  `${padded(result.finishedAt, LAST_DATE)}/${result.players[seat]}/${result.id}/${seat}`;

export function boardKey(result: Result, seat: number): string {
  const board = boardOf(result);
  const rank = rankOf(board, result.scores[seat]!);
  const section = isRanked(result, seat) ? rankedPrefix(board) : `${boardPrefix(board)}unranked/`;
  return `${section}${rank}/${tailOf(result, seat)}`;
}

export function indexKeys(result: Result): string[] {
  const board = boardOf(result);
  const newestFirst = padded(LAST_DATE - result.finishedAt, LAST_DATE);
  return result.players.flatMap((player, seat) => {
    if (!player) return [];
    const score = result.scores[seat]!;
    const bests = score.won && isRanked(result, seat) ? gameById(result.game)!.ranking!.bests : [];
    return [
      boardKey(result, seat),
      `${playedPrefix(player)}${newestFirst}/${result.day}/${boardPath(board)}/${result.id}/${seat}`,
      ...bests
        .filter((measure) => valueIn(score, measure) !== undefined)
        .map(
          (measure) => `${bestPrefix(player, board, measure)}${rankBy(board, measure, score)}/${tailOf(result, seat)}`,
        ),
    ];
  });
}

export function pointedAt(key: string): { id: string; seat: number } {
  const [id, seat] = key.split('/').slice(-2);
  return { id: id!, seat: Number(seat) };
}

export const playerInBoardKey = (key: string): string => key.split('/').at(-3)!;
export const dayInPlayedKey = (key: string): string => key.split('/')[3]!;
export const valueInBestKey = (key: string, board: BoardName, measure: Measure): number =>
  lowIsBest(board, measure, Number(key.split('/').at(-5)));
