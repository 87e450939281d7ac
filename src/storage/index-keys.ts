import type { Score } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import type { Measure } from '../games/measures.ts';
import { isMoreBetter, valueIn } from '../games/ranking.ts';
import { LARGEST_MEASURE } from './fields.ts';
import type { Play, Result } from './formats.ts';
import { LAST_DATE } from './version.ts';

/**
 * Results are found through keys that hold no value and sort in the order wanted, so that a board, a player's
 * latest games or their best is the start of one key range, however many results there are.
 * Each of these keys ends in `/<result id>/<seat>`.
 */

export interface BoardName {
  game: string;
  size: string;
  company: 'alone' | 'together' | 'team';
  cards?: 'open';
  /** The id of a deck with unlike twins. */
  deck?: string;
}

export const RESULT = 'result/';
export const SEEN = 'seen/';

type Dealt = Pick<Play, 'game' | 'setup' | 'deck'>;

/** The game's deck, if it has unlike twins and so boards of its own. */
export const twinsDeckOf = ({ deck }: Pick<Play, 'deck'>): Play['deck'] => (deck?.isPictures ? undefined : deck);

export const companyOf = ({ team, seats }: Play['setup']): BoardName['company'] =>
  team ? 'team' : seats.length > 1 ? 'together' : 'alone';

/** Where luck picks the winner, everybody's company is as good as none. */
export const isWonByLuck = (game: string): boolean => !!gameById(game)?.ranking?.isWonByLuck;

export function boardOf(dealt: Dealt): BoardName {
  const { game, setup } = dealt;
  const [deck, company] = isWonByLuck(game) ? [dealt.deck, 'alone' as const] : [twinsDeckOf(dealt), companyOf(setup)];
  return { game, size: setup.size, company, ...(setup.open && { cards: 'open' }), ...(deck && { deck: deck.id }) };
}

const withDeck = (deck: string | undefined): string => (deck ? `@${deck}` : '');

/** Always three parts, so that no board's path begins with another's: `pairs/8/alone`, `pairs/8/team.open@verbs`. */
export const boardPath = ({ game, size, company, cards, deck }: BoardName): string =>
  `${game}/${size}/${company}${cards ? '.open' : ''}${withDeck(deck)}`;

export function boardAt(path: string): BoardName {
  const [, game, size, company, open, deck] = /^(.*)\/(.*)\/(\w*)(\.open)?@?(.*)/.exec(path) ?? [];
  return { game, size, company, ...(open && { cards: 'open' }), ...(deck && { deck }) } as BoardName;
}

export const boardPrefix = (board: BoardName): string => `board/${boardPath(board)}/`;
export const rankedPrefix = (board: BoardName): string => `${boardPrefix(board)}ranked/`;
export const unrankedPrefix = (board: BoardName): string => `${boardPrefix(board)}unranked/`;
export const playedPrefix = (player: string): string => `played/${player}/`;
export const bestPrefix = (player: string, board: BoardName, measure: Measure): string =>
  `best/${player}/${boardPath(board)}/${measure}/`;

export function seenKey(player: string, dealt: Dealt): string {
  const [{ game, setup }, deck] = [dealt, twinsDeckOf(dealt)];
  return `${SEEN}${player}/${game}/${setup.size}${withDeck(deck?.id)}/${setup.deal}`;
}

export function isRanked({ practice, setup }: Pick<Play, 'practice' | 'setup'>, seat: number): boolean {
  return !practice[seat] && !setup.seats[seat]?.helped;
}

const padded = (value: number, largest: number): string => String(value).padStart(String(largest).length, '0');

/** Its own inverse: turns a value into one of which less is better, and back. */
const lowIsBest = ({ game }: BoardName, measure: Measure, value: number): number =>
  isMoreBetter(gameById(game)!, measure) ? LARGEST_MEASURE - value : value;

function rankBy(board: BoardName, measure: Measure, score: Score): string {
  const value = valueIn(score, measure);
  return padded(value === undefined ? LARGEST_MEASURE : lowIsBest(board, measure, value), LARGEST_MEASURE);
}

/** The weightiest measure first. A team, and open cards in any company, are ordered as play alone. */
export function orderOf({ game, company, cards }: BoardName): Measure[] {
  return gameById(game)!.ranking![company === 'together' && !cards ? company : 'alone'];
}

function rankOf(board: BoardName, score: Score): string {
  return orderOf(board)
    .map((measure) => rankBy(board, measure, score))
    .join('.');
}

/** For sorting scores as the board does, the best first. */
export function compareOnBoard(board: BoardName, one: Score, other: Score): number {
  const [first, second] = [rankOf(board, one), rankOf(board, other)];
  return Number(first > second) - Number(first < second);
}

/** Of two equal results, the earlier stays ahead. */
const tailOf = (result: Result, seat: number): string =>
  `${padded(result.finishedAt, LAST_DATE)}/${result.players[seat]}/${result.id}/${seat}`;

export function boardKey(result: Result, seat: number): string {
  const board = boardOf(result);
  const rank = rankOf(board, result.scores[seat]!);
  const section = isRanked(result, seat) ? rankedPrefix(board) : unrankedPrefix(board);
  return `${section}${rank}/${tailOf(result, seat)}`;
}

/** Where a player's games begin that were finished at this time or before it. */
export const playedFrom = (player: string, time: number): string =>
  playedPrefix(player) + padded(Math.max(LAST_DATE - time, 0), LAST_DATE);

export function indexKeys(result: Result): string[] {
  const board = boardOf(result);
  return result.players.flatMap((player, seat) => {
    if (!player) return [];
    const score = result.scores[seat]!;
    const bests =
      (score.won || isWonByLuck(result.game)) && isRanked(result, seat) ? gameById(result.game)!.ranking!.bests : [];
    return [
      boardKey(result, seat),
      `${playedFrom(player, result.finishedAt)}/${result.day}/${boardPath(board)}/${result.id}/${seat}`,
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
export const timeInPlayedKey = (key: string): number => LAST_DATE - Number(key.split('/')[2]);
export const boardInPlayedKey = (key: string): BoardName => boardAt(key.split('/').slice(4, 7).join('/'));
export const valueInBestKey = (key: string, board: BoardName, measure: Measure): number =>
  lowIsBest(board, measure, Number(key.split('/').at(-5)));
