import { t } from '@lingui/core/macro';
import type { Level } from '../../games/game.ts';
import { tables } from '../../games/index.ts';
import type { Game } from '../../games/kit.ts';
import { deckOfSize, mostSeats } from '../../games/sizes.ts';
import { hashIn } from '../../sending/pasted.ts';
import { DEAL_CODE } from '../../storage/formats.ts';
import { parseHash } from '../../sending/hash.ts';

/** What a link asks for. Whatever makes no sense is named in `problems`, and takes its default. */
export interface Asked {
  size: string;
  people: number;
  bots: Level[];
  open?: boolean;
  team?: boolean;
  options?: Record<string, string>;
  deal?: string;
  deck?: string;
  /** The lesson that a sent game belongs to. */
  lesson?: string;
  problems: string[];
}

/** Mail and chat programs add these to links. */
const TRACKING = /^(utm_.*|fbclid|gclid|igshid)$/;
const MOST_PROBLEMS = 4;

const shortened = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

function readCode(text: string): string | undefined {
  // Checked before the capitals, which would turn "ß" into "SS".
  return /^\w*$/.test(text) && DEAL_CODE.test(text.toUpperCase()) ? text.toUpperCase() : undefined;
}

function badCode(text: string): string {
  const code = shortened(text);
  return t`“${code}” is not a deal code. A code is 1 to 32 letters or digits.`;
}

export function badValueText(key: string, text: string, values: readonly string[]): string {
  const [value, allowed] = [shortened(text), values.join(', ')];
  return t`The link says “${key}=${value}”, which makes no sense here. It can be: ${allowed}.`;
}

function leftOut(key: string, value: string): string {
  const part = shortened(value ? `${key}=${value}` : key);
  return t`The link says “${part}”, which does not fit here and was left out.`;
}

/** Hands out a query's values, and notes the problems with them. */
class Reader {
  private readonly found: string[] = [];
  private readonly taken = new Map<string, string | null>();

  constructor(private readonly query: URLSearchParams) {}

  take(key: string): string | undefined {
    this.taken.set(key, this.query.get(key));
    return this.query.get(key)?.trim();
  }

  among<Value extends string>(key: string, values: readonly Value[], text = this.take(key)): Value | undefined {
    const known = values.find((one) => one === text?.trim().toLowerCase());
    if (known || text === undefined) return known;
    this.note(badValueText(key, text, values));
  }

  note(problem: string): void {
    this.found.push(problem);
  }

  /** With those of every part that was not taken: an unknown key, or a second value. */
  get problems(): string[] {
    const unread = [...this.query].filter(([key, value]) => this.taken.get(key) !== value && !TRACKING.test(key));
    const named = unread.slice(0, MOST_PROBLEMS).map(([key, value]) => leftOut(key, value));
    return [...new Set([...this.found, ...named])];
  }
}

function readSeats(game: Game, reader: Reader, open?: boolean): Pick<Asked, 'people' | 'bots' | 'team'> {
  const { least, most } = game.seats;
  if (!most) return { people: 0, bots: [] };
  const counts = Array.from({ length: most }, (_, index) => String(index + 1));
  const wanted = reader.among('people', counts);
  const team = wanted !== '1' && game.variants?.includes('team') && !!reader.among('team', ['yes']);
  const named = open || team ? [] : (reader.take('bots') ?? '').split(',').filter((level) => level.trim());
  const levels = named.slice(0, most).flatMap((level) => reader.among('bots', game.levels, level) ?? []);
  const people = Math.max(Number(wanted ?? (team ? 2 : 1)), least - levels.length);
  const seats = mostSeats(game, named.length > 0);
  if (people + named.length > seats) {
    const bots = shortened(named.join(','));
    reader.note(t`The link asks for “people=${people}” and “bots=${bots}”, but a table has ${{ most: seats }} seats.`);
  }
  return { people, bots: levels.slice(0, Math.max(0, seats - people)), team: team || undefined };
}

function readOptions({ options }: Game, reader: Reader): Pick<Asked, 'options'> {
  const given = Object.entries(options ?? {}).map(([key, values]) => [key, reader.among(key, values)]);
  return options ? { options: Object.fromEntries(given.filter(([, value]) => value)) } : {};
}

export function readQuery(game: Game, query: URLSearchParams): Asked {
  const reader = new Reader(query);
  const size = reader.among(game.sizeKey, game.sizes) ?? game.defaultSize;
  const options = readOptions(game, reader);
  const open = (game.variants?.includes('open') && !!reader.among('cards', ['open'])) || undefined;
  const seats = readSeats(game, reader, open);
  const code = reader.take('deal');
  const deal = code === undefined ? undefined : readCode(code);
  if (code !== undefined && !deal) reader.note(badCode(code));
  const deck = reader.take('with') ?? deckOfSize(game, size);
  const lesson = deck && deal && /^[\w-]{1,64}$/.test(query.get('lesson') ?? '') ? reader.take('lesson') : undefined;
  return { size, ...options, ...seats, open, deal, deck, lesson, problems: reader.problems };
}

/** `link` is there if more than a code was pasted. */
export type Pasted = { deal: string; link?: Asked & { game: Game; hash: string } } | { problem: string };

/** A deal as somebody typed or pasted it: a code, or a link with or without words around it. */
export function readPasted(text: string): Pasted {
  const hash = hashIn(text);
  const { path, query } = parseHash(hash);
  const game = tables.find((table) => table.path === path);
  const asked = game && readQuery(game, query);
  if (asked?.problems.length) return { problem: asked.problems.join(' ') };
  if (game && asked?.deal) return { deal: asked.deal, link: { ...asked, game, hash } };
  const deal = readCode(text.trim());
  return deal ? { deal } : { problem: text.trim() ? badCode(text.trim()) : t`Type a deal code, or paste a link.` };
}
