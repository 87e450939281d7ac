import Papa from 'papaparse';
import type { Score } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { valueIn } from '../games/measures.ts';
import type { Player, Result } from '../storage/formats.ts';
import { boardOf } from '../storage/index-keys.ts';

type Cell = string | number | undefined;

interface Line extends Score {
  result: Result;
  seat: number;
  /** For each seat, the player's name or the bot's level. */
  names: string[];
}

const FORMULA = /^[=+\-@＝＋－＠\t\r\n]/;

const yesOrNo = (fact: boolean | undefined): string => (fact ? 'yes' : 'no');
const seconds = (time: number | undefined): Cell => time && time / 1000;

/** The headings are the same in every language, so that a spreadsheet built on them keeps working. */
const COLUMNS: Record<string, (line: Line) => Cell> = {
  Date: ({ result }) => result.day,
  Player: ({ names, seat }) => names[seat],
  Game: ({ result }) => gameById(result.game)!.name(),
  Size: ({ result }) => result.setup.size,
  Company: ({ result }) => boardOf(result).company,
  Won: ({ won }) => yesOrNo(won),
  Stars: ({ stars }) => stars,
  Seconds: ({ time }) => seconds(time),
  Moves: ({ moves }) => moves,
  Points: ({ points }) => points,
  'Seconds to claim': ({ claimTime }) => seconds(claimTime),
  'Chances used': ({ used }) => used,
  Chances: ({ chances }) => chances,
  Against: ({ names, seat }) => names.filter((name, other) => name && other !== seat).join(', '),
  Practice: ({ result, seat }) => yesOrNo(result.practice[seat]),
  Helped: ({ result, seat }) => yesOrNo(result.setup.seats[seat]!.helped),
  Deal: ({ result }) => result.setup.deal,
  'Finished (UTC)': ({ result }) => new Date(result.finishedAt).toISOString(),
  Result: ({ result }) => result.id,
};

/** One line for each person's row, the oldest first. Without the mark, Excel takes UTF-8 for an old code page. */
export function csvText(results: readonly Result[], players: readonly Player[]): string {
  const nameById = new Map<string | null | undefined, string>(players.map(({ id, name }) => [id, name]));
  const own = results.flatMap(({ game }) => Object.keys(gameById(game)!.measures ?? {}));
  const table = { ...COLUMNS, ...Object.fromEntries(own.map((name) => [name, (line: Line) => valueIn(line, name)])) };
  const columns = Object.values(table);
  const lines = results
    .toSorted((a, b) => a.finishedAt - b.finishedAt)
    .flatMap((result) => {
      const names = result.setup.seats.map(({ bot }, seat) =>
        bot ? `${bot.level} bot` : (nameById.get(result.players[seat]) ?? ''),
      );
      return result.scores.flatMap((score, seat) => {
        const line = { result, seat, names, ...score };
        return result.players[seat] ? [columns.map((cell) => cell(line))] : [];
      });
    });
  const quotes = (cell: Cell): boolean => typeof cell === 'string';
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse([Object.keys(table), ...lines], { quotes, escapeFormulae: FORMULA })}\r\n`;
}
