import type { Lesson } from './class-formats.ts';
import type { StoredEntry } from './deck-formats.ts';
import type { Player, Result, Save, Setting } from './formats.ts';
import type { Pool } from './pool-format.ts';
import { isSame, sortedJson } from './json.ts';
import { compareTimes, fieldsOf, REST, type Stamps, timesOf } from './stamps.ts';

/**
 * Two copies of one record become one. Each part comes from the copy where it changed last, and a tie goes by the
 * contents and never by whose copy it is: so a merge gives the same in any order, however often.
 */

function compareContents(one: unknown, other: unknown): number {
  const [first, second] = [sortedJson(one) ?? '', sortedJson(other) ?? ''];
  return Number(first > second) - Number(first < second);
}

const greaterOf = <Value>(one: Value, other: Value): Value => (compareContents(one, other) < 0 ? other : one);

const compareStamps = (one: number[], other: number[]): number =>
  compareTimes(one, other) || compareContents(one, other);

const laterTimes = (one: number[], other: number[]): number[] => (compareStamps(one, other) < 0 ? other : one);

function laterValue<Item extends Stamps, Value>(
  part: string,
  copies: [Item, Item],
  read: (item: Item) => Value,
): Value {
  const lead = compareStamps(timesOf(copies[0], part), timesOf(copies[1], part));
  return lead ? read(copies[lead > 0 ? 0 : 1]) : greaterOf(read(copies[0]), read(copies[1]));
}

function mergeStamps(one: Stamps, other: Stamps): Stamps {
  const parts = Object.keys({ ...one.edits, ...other.edits }).sort();
  const edits = Object.fromEntries(parts.map((part) => [part, laterTimes(timesOf(one, part), timesOf(other, part))]));
  return { changedAt: laterTimes([one.changedAt], [other.changedAt])[0]!, ...(parts.length && { edits }) };
}

/** What either has, under each name. */
function united<Value>(one: Record<string, Value> = {}, other: Record<string, Value> = {}): Record<string, Value> {
  const names = Object.keys({ ...one, ...other }).sort();
  return Object.fromEntries(names.map((name) => [name, greaterOf(one[name], other[name])!]));
}

export function mergeFields<Item extends Stamps>(one: Item, other: Item): Item {
  const fields = fieldsOf(one, other).map((field) => [
    field,
    laterValue(field, [one, other], (item) => item[field as keyof Item]),
  ]);
  return { ...one, ...Object.fromEntries(fields), ...mergeStamps(one, other) } as Item;
}

export function mergePlayer(one: Player, other: Player): Player {
  return { ...mergeFields(one, other), aliases: [...new Set([...one.aliases, ...other.aliases])].sort() };
}

/** These hold a choice for each game or deck, and each choice is a part of its own. */
export const holdsChoices = ({ id }: Pick<Setting, 'id'>): boolean => ['choices', 'switches', 'names'].includes(id);

export function mergeSetting(one: Setting, other: Setting): Setting {
  if (!holdsChoices(one)) return mergeFields(one, other);
  const choiceIn = (setting: Setting, name: string): unknown => Object(setting.value)[name];
  const timesIn = (setting: Setting, name: string): number[] => setting.edits?.[name] ?? timesOf(setting, 'value');
  const chosen = Object.keys({ ...Object(one.value), ...Object(other.value) })
    .sort()
    .map((name) => {
      const [latest] = [one, other]
        .filter((setting) => choiceIn(setting, name) !== undefined)
        .map((setting) => ({ name, times: timesIn(setting, name), choice: choiceIn(setting, name) }))
        .sort((a, b) => compareStamps(b.times, a.times) || compareContents(b.choice, a.choice));
      return latest!;
    });
  const { changedAt } = mergeStamps(one, other);
  return {
    ...one,
    value: Object.fromEntries(chosen.map(({ name, choice }) => [name, choice])),
    changedAt,
    edits: Object.fromEntries(chosen.map(({ name, times }) => [name, times])),
  };
}

export function mergeEntry(one: StoredEntry, other: StoredEntry): StoredEntry {
  const originals = (one.originals || other.originals) && { originals: united(one.originals, other.originals) };
  return { ...mergeFields(one, other), place: Math.min(one.place, other.place), ...originals };
}

/** Cards that either copy knows stay known, and a sheet on either device is a sheet on both. */
export function mergeLesson(one: Lesson, other: Lesson): Lesson {
  const rankOf = ({ entries, sentAt }: Lesson): number => (entries ? 1 + Number(sentAt !== undefined) : 0);
  const lead = rankOf(one) - rankOf(other);
  const cardsIn = ({ deck, entries }: Lesson): Partial<Lesson> => ({ deck, entries });
  const cards = lead ? cardsIn(lead > 0 ? one : other) : laterValue('entries', [one, other], cardsIn);
  const sent = [one.sentAt ?? [], other.sentAt ?? []].flat();
  return { ...mergeFields(one, other), ...cards, sentAt: sent.length ? Math.min(...sent) : undefined };
}

/** The cards that were handed out first stay as they are. */
export function mergePool(one: Pool, other: Pool): Pool {
  const cardsIn = ({ deck, entries, options, keptAt }: Pool): Partial<Pool> => ({ deck, entries, options, keptAt });
  const [ours, theirs] = [JSON.stringify(cardsIn(one)), JSON.stringify(cardsIn(other))];
  const isFirst = one.keptAt === other.keptAt ? ours < theirs : one.keptAt < other.keptAt;
  return { ...mergeFields(one, other), ...cardsIn(isFirst ? one : other), games: Math.max(one.games, other.games) };
}

/** The game that has been played further. One that has ended is in no backup, and gives way to any that has not. */
export function mergeSave(one: Save, other: Save): Save {
  const reachOf = ({ steps, result }: Save): number => (result ? -1 : steps ? steps.split(' ').length : 0);
  const lead = reachOf(one) - reachOf(other);
  return lead ? (lead > 0 ? one : other) : laterValue(REST, [one, other], (save) => save);
}

export const seatPart = (seat: number): string => `seat/${seat}`;

/**
 * Row by row, the latest first: each takes its seat unless that or its player has been placed. An empty seat is no row,
 * so one that was deleted on one side comes back from the other.
 */
export function mergeResult(one: Result, other: Result): Result {
  const rows = [one, other]
    .flatMap((copy) =>
      copy.players.flatMap((player, seat) =>
        player ? { player, seat, isPractice: copy.practice[seat], times: timesOf(copy, seatPart(seat)) } : [],
      ),
    )
    .sort((a, b) => compareStamps(b.times, a.times) || a.seat - b.seat || compareContents(b.player, a.player));
  const seated: typeof rows = [];
  for (const row of rows)
    if (!seated.some(({ seat, player }) => seat === row.seat || player === row.player)) seated.push(row);

  const merged = mergeFields(one, other);
  const players = merged.players.map((_, seat) => seated.find((row) => row.seat === seat)?.player ?? null);
  const practice = players.map((player, seat) =>
    player ? rows.some((row) => row.isPractice && row.seat === seat && row.player === player) : merged.practice[seat]!,
  );
  // Each seat keeps the times of its own row, which an empty seat's must not raise.
  const rest = timesOf(merged);
  const moved = seated.flatMap(({ seat, times }) => (isSame(times, rest) ? [] : [[seatPart(seat), times]]));
  const isPlain = !moved.length && isSame(rest, [merged.changedAt]);
  return { ...merged, edits: isPlain ? undefined : { [REST]: rest, ...Object.fromEntries(moved) }, players, practice };
}
