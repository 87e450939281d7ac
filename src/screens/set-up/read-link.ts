import { t } from '@lingui/core/macro';
import type { Level } from '../../games/game.ts';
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

function badCode(text: string): string {
  const code = shortened(text);
  return t`“${code}” is not a deal code. A code is 1 to 32 letters or digits.`;
}

export function readQuery(game: Game, query: URLSearchParams): Asked {
  const problems: string[] = [];
  function among<Value extends string>(key: string, text: string | null, values: readonly Value[]): Value | undefined {
    const found = values.find((one) => one === text?.trim().toLowerCase());
    if (found || text === null) return found;
    const [value, allowed] = [shortened(text), values.join(', ')];
    problems.push(t`The link says “${key}=${value}”, which makes no sense here. It can be: ${allowed}.`);
  }
  const { least, most } = game.seats;
  const counts = Array.from({ length: most }, (_, index) => String(index + 1));
  const size = among(game.sizeKey, query.get(game.sizeKey), game.sizes) ?? game.defaultSize;
  const wanted = most && Number(among('people', query.get('people'), counts) ?? 1);
  const named = most ? (query.get('bots') ?? '').split(',').filter((level) => level.trim()) : [];
  const levels = named.slice(0, most).flatMap((level) => among('bots', level, game.levels) ?? []);
  const people = Math.max(wanted, least - levels.length);
  if (people + named.length > most) {
    const bots = shortened(named.join(','));
    problems.push(t`The link asks for “people=${people}” and “bots=${bots}”, but a table has ${most} seats.`);
  }
  const code = query.get('deal');
  const deal = code === null ? undefined : readCode(code.trim());
  if (code !== null && !deal) problems.push(badCode(code));
  return { size, people, bots: levels.slice(0, most - people), deal, problems: [...new Set(problems)] };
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
  return deal ? { deal } : { problem: text.trim() ? badCode(text.trim()) : t`Type a deal code, or paste a link.` };
}
