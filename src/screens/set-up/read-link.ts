import { t } from '@lingui/core/macro';
import { type Level, LEVELS, MOST_SEATS } from '../../games/game.ts';
import { tables } from '../../games/index.ts';
import type { Game } from '../../games/kit.ts';
import { DEAL_CODE } from '../../storage/formats.ts';

/** What a link asks for. A value that makes no sense is named in `problems`, and takes its default. */
export interface Asked {
  size: string;
  people: number;
  bots: Level[];
  deal?: string;
  problems: string[];
}

const shortened = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

function readCode(text: string): string | undefined {
  // Checked before the capitals, which would turn "ß" into "SS".
  return /^\w*$/.test(text) && DEAL_CODE.test(text.toUpperCase()) ? text.toUpperCase() : undefined;
}

export function readQuery(game: Game, query: URLSearchParams): Asked {
  const problems: string[] = [];
  function among<Value extends string>(key: string, text: string, allowed: readonly Value[]): Value | undefined {
    const value = allowed.find((one) => one === text.trim().toLowerCase());
    if (!value)
      problems.push(
        t`The link says “${key}=${{ value: shortened(text) }}”, which makes no sense here. It can be: ${{ allowed: allowed.join(', ') }}.`,
      );
    return value;
  }
  const counts = Array.from({ length: MOST_SEATS }, (_, index) => String(index + 1));
  const size = among(game.sizeKey, query.get(game.sizeKey) ?? game.defaultSize, game.sizes) ?? game.defaultSize;
  const people = Number(among('people', query.get('people') ?? '1', counts) ?? 1);
  const named = (query.get('bots') ?? '').split(',').filter((level) => level.trim());
  const bots = named.slice(0, MOST_SEATS).flatMap((level) => among('bots', level, LEVELS) ?? []);
  if (people + named.length > MOST_SEATS)
    problems.push(
      t`The link asks for “people=${people}” and “bots=${{ bots: shortened(named.join(',')) }}”, but a table has ${{ most: MOST_SEATS }} seats.`,
    );
  const code = query.get('deal');
  const deal = code === null ? undefined : readCode(code.trim());
  if (code !== null && !deal)
    problems.push(t`“${{ code: shortened(code) }}” is not a deal code. A code is 1 to 32 letters or digits.`);
  return { size, people, bots: bots.slice(0, MOST_SEATS - people), deal, problems: [...new Set(problems)] };
}

export type Pasted = { deal: string; game?: Game; size?: string } | { problem: string };

/** A deal as somebody typed or pasted it: a code, or a link with or without words around it. */
export function readPasted(text: string): Pasted {
  const [, path, query] = /#\/([\w/]+)\?([\w=&%,+-]*)/.exec(text) ?? [];
  const game = tables.find((table) => table.path === path);
  if (game) {
    const { deal, size, problems } = readQuery(game, new URLSearchParams(query));
    if (deal || problems.length) return problems.length ? { problem: problems.join(' ') } : { deal: deal!, game, size };
  }
  const deal = readCode(text.trim());
  return deal
    ? { deal }
    : {
        problem: text.trim()
          ? t`“${{ code: shortened(text.trim()) }}” is not a deal code. A code is 1 to 32 letters or digits.`
          : t`Type a deal code, or paste a link.`,
      };
}
