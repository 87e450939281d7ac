import type { Score } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { valueIn } from '../games/measures.ts';
import type { Player, Result } from '../storage/formats.ts';
import { companyOf, twinsDeckOf } from '../storage/index-keys.ts';
import { type Cell, type Separator, spreadsheetText } from './spreadsheet.ts';

interface Line extends Score {
  result: Result;
  seat: number;
  /** For each seat, the player's name or the bot's level. */
  names: string[];
}

type Columns = Record<string, (line: Line) => Cell>;

const yesOrNo = (fact: boolean | undefined): string => (fact ? 'yes' : 'no');
const seconds = (time: number | undefined): Cell => time && time / 1000;

/** The headings are the same in every language, so that a spreadsheet built on them keeps working. */
const COLUMNS: Columns = {
  Date: ({ result }) => result.day,
  Player: ({ names, seat }) => names[seat],
  Game: ({ result }) => gameById(result.game)!.name(),
  Size: ({ result }) => result.setup.size,
  Company: ({ result }) => companyOf(result.setup),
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

/** These follow once any result needs them, so that the same results give the same file in every release. */
const LATER_COLUMNS: Columns = {
  Cards: ({ result }) => (result.setup.open ? 'open' : 'hidden'),
  Deck: ({ result }) => twinsDeckOf(result)?.name ?? '',
  Purpose: ({ result }) => result.purpose?.kind ?? '',
};

function columnsFor(results: readonly Result[]): Columns {
  const own = results.flatMap(({ game }) => Object.keys(gameById(game)!.measures ?? {}));
  const needsLater = own.length || results.some((result) => result.setup.open || twinsDeckOf(result) || result.purpose);
  const measures = Object.fromEntries(own.map((name) => [name, (line: Line) => valueIn(line, name)]));
  return { ...COLUMNS, ...(needsLater && LATER_COLUMNS), ...measures };
}

/** One line for each person's row, the oldest first. */
export function csvText(results: readonly Result[], players: readonly Player[], separator: Separator = ','): string {
  const nameById = new Map<string | null | undefined, string>(players.map(({ id, name }) => [id, name]));
  const columns = columnsFor(results);
  const lines = results
    .toSorted((a, b) => a.finishedAt - b.finishedAt)
    .flatMap((result) => {
      const names = result.setup.seats.map(({ bot }, seat) =>
        bot ? `${bot.level} bot` : (nameById.get(result.players[seat]) ?? ''),
      );
      return result.scores.flatMap((score, seat) => {
        const line = { ...score, result, seat, names };
        return result.players[seat] ? [Object.values(columns).map((cell) => cell(line))] : [];
      });
    });
  return spreadsheetText([Object.keys(columns), ...lines], separator);
}
