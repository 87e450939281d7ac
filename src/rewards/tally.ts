import type { Level } from '../games/game.ts';
import { type BoardName, boardOf, boardPath, isRanked, twinsDeckOf } from '../storage/index-keys.ts';
import { photoOf } from '../storage/sides.ts';
import { purposeOf } from '../storage/purposes.ts';
import type { Row } from '../storage/results.ts';
import { addToSample, type Sampled } from './sample.ts';
import { addToTrend, newTrend, type Trend } from './trend.ts';

export interface Meetings {
  wins: number;
  games: number;
}

export interface GameTally {
  games: number;
  /** Without help, on a deal that the player had not seen. */
  mostStars: number;
  prizes: string[];
  /** The codes of the deals of the day that are done. */
  dailies: string[];
  /** Games against bots on deals not seen before, by the bot's level and then the size. */
  duels: Partial<Record<Level, Record<string, Meetings>>>;
}

export interface BoardTally {
  board: BoardName;
  deckName?: string;
  games: number;
  trend: Trend;
}

/**
 * One player's results, summed up: all that Home, Progress and the album show is worked out from this.
 * It grows with the days played and not with the games, and the order in which rows are added does not matter.
 */
export interface Tally {
  games: number;
  /** Against other people or bots, with help or without. */
  wins: number;
  withPeople: number;
  inTeam: number;
  withPhotos: number;
  withWords: number;
  /** Games with a Recall of 100%. */
  flawless: number;
  days: string[];
  byGame: Record<string, GameTally>;
  boards: Record<string, BoardTally>;
  rivals: { players: Record<string, Meetings>; bots: Partial<Record<Level, Meetings>> };
  sample: Sampled[];
  /** From Study's log, for a player who has one. */
  study?: { days: number; mostKnown: number };
}

/** With fewer chances, a perfect Recall says little. */
const CHANCES_FOR_FLAWLESS = 3;

export function newTally(): Tally {
  const counts = { games: 0, wins: 0, withPeople: 0, inTeam: 0, withPhotos: 0, withWords: 0, flawless: 0 };
  return { ...counts, days: [], byGame: {}, boards: {}, rivals: { players: {}, bots: {} }, sample: [] };
}

export function gameTally({ byGame }: Tally, game: string): GameTally {
  return byGame[game] ?? { games: 0, mostStars: 0, prizes: [], dailies: [], duels: {} };
}

function addOnce(list: string[], item: string): void {
  if (list.lastIndexOf(item) < 0) list.push(item);
}

function meet<Key extends string>(all: Partial<Record<Key, Meetings>>, key: Key, won: boolean): void {
  // A player's id may be any word, `constructor` included.
  const { wins, games } = Object.hasOwn(all, key) ? all[key]! : { wins: 0, games: 0 };
  all[key] = { wins: wins + Number(won), games: games + 1 };
}

/** Two bots of one level are one rival. */
const levelsAt = ({ result }: Row): Set<Level> => new Set(result.setup.seats.flatMap(({ bot }) => bot?.level ?? []));

function addToGame(game: GameTally, row: Row): void {
  const { setup, scores, practice, day } = row.result;
  const { won, stars, prize } = scores[row.seat]!;
  game.games++;
  if (prize) addOnce(game.prizes, prize);
  if (/^2\d{3}[01]\d[0-3]\d$/.test(setup.deal) && setup.deal <= day.replaceAll('-', ''))
    addOnce(game.dailies, setup.deal);
  if (practice[row.seat]) return;
  if (isRanked(row.result, row.seat)) game.mostStars = Math.max(game.mostStars, stars);
  for (const level of levelsAt(row)) meet((game.duels[level] ??= {}), setup.size, won);
}

function addToBoard({ boards }: Tally, row: Row): void {
  const board = boardOf(row.result);
  const own = (boards[boardPath(board)] ??= { board, games: 0, trend: newTrend() });
  own.games++;
  if (board.deck) own.deckName = row.result.deck!.name;
  addToTrend(own.trend, row);
}

/** A day of Study is a day played. `studied` has how many entries were known at the end of each. */
export function withStudy(tally: Tally, studied: readonly { day: string; known: number }[]): Tally {
  const days = [...new Set([...tally.days, ...studied.map(({ day }) => day)])];
  return {
    ...tally,
    days,
    study: { days: studied.length, mostKnown: Math.max(0, ...studied.map(({ known }) => known)) },
  };
}

export function addToTally(tally: Tally, row: Row): Tally {
  const { result, seat } = row;
  // A moment played again is part of a game that has been counted.
  if (!purposeOf(result).isWhole) return tally;
  const { won, used, chances = 0 } = result.scores[seat]!;
  const people = result.setup.seats.filter(({ bot }) => !bot);
  tally.games++;
  tally.withPeople += Number(people.length > 1);
  tally.withPhotos += Number(!!result.deck?.isPictures && !!result.entries?.some(({ sides }) => photoOf(sides[0])));
  tally.withWords += Number(!!twinsDeckOf(result) && !!result.entries);
  tally.flawless += Number(isRanked(result, seat) && chances >= CHANCES_FOR_FLAWLESS && used === chances);
  addOnce(tally.days, result.day);
  addToGame((tally.byGame[result.game] = gameTally(tally, result.game)), row);
  addToBoard(tally, row);
  tally.sample = addToSample(tally.sample, row);
  if (result.setup.team) tally.inTeam++;
  else if (result.scores.length > 1) {
    tally.wins += Number(won);
    for (const level of levelsAt(row)) meet(tally.rivals.bots, level, won);
    for (const player of result.players.filter((_, other) => other !== seat))
      if (player) meet(tally.rivals.players, player, won);
  }
  return tally;
}
