import type { Aside } from '../storage/aside.ts';
import type { Deck, Photo, Player, Result, Save, Setting } from '../storage/formats.ts';
import { slotOf } from '../storage/shelves.ts';
import { type Contents, sortedJson } from './format.ts';
import { type Namesakes, underOurIds } from './identity.ts';
import { unfinished } from './playable.ts';

/** A record to store, and the one that it replaces. */
export interface Update<Item> {
  before: Item | undefined;
  after: Item;
}

/** All that an import would store. */
export interface Plan {
  players: Update<Player>[];
  settings: Update<Setting>[];
  decks: Update<Deck>[];
  saves: Update<Save>[];
  results: Update<Result>[];
  photos: Update<Photo>[];
  seen: string[];
  aside: Aside[];
}

const byId = ({ id }: { id: string }): string => id;

function later<Item extends { changedAt: number }>(ours: Item, theirs: Item): Item {
  return theirs.changedAt > ours.changedAt ? theirs : ours;
}

/** Whoever wins, the player keeps every id that they have had. */
function mergePlayer(ours: Player, theirs: Player): Player {
  const winner = later(ours, theirs);
  const further = theirs.aliases.filter((alias) => !ours.aliases.includes(alias));
  return winner === ours && !further.length ? ours : { ...winner, aliases: [...ours.aliases, ...further] };
}

const countRows = ({ players }: Result): number => players.filter(Boolean).length;

function mergeResult(ours: Result, theirs: Result): Result {
  // Removing a player empties their seats and leaves the stamp alone, so an older backup brings their rows back.
  const lead = theirs.changedAt - ours.changedAt || countRows(theirs) - countRows(ours);
  if (lead <= 0) return ours;
  // A row that was deleted over there stays here.
  const kept = ours.players.map((player) => (theirs.players.includes(player) ? null : player));
  return { ...theirs, players: theirs.players.map((player, seat) => player ?? kept[seat] ?? null) };
}

function updates<Item extends { changedAt: number }>(
  ours: readonly Item[],
  theirs: readonly Item[],
  nameOf: (item: Item) => string,
  merge: (ours: Item, theirs: Item) => Item = later,
): Update<Item>[] {
  const stored = new Map(ours.map((item) => [nameOf(item), item]));
  const found = new Map<string, Update<Item>>();
  for (const item of theirs) {
    const name = nameOf(item);
    const before = stored.get(name);
    const current = found.get(name)?.after ?? before;
    const after = current ? merge(current, item) : item;
    if (after !== before) found.set(name, { before, after });
  }
  return [...found.values()];
}

function missing<Item>(ours: readonly Item[], theirs: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const known = new Set(ours.map(nameOf));
  return theirs.filter((item) => !known.has(nameOf(item)));
}

export function planImport(ours: Contents, backup: Contents, joins: readonly Namesakes[] = []): Plan {
  const theirs = underOurIds(backup, ours.players, joins);
  return {
    players: updates(ours.players, theirs.players, byId, mergePlayer),
    settings: updates(ours.settings, theirs.settings, byId),
    decks: updates(ours.decks, theirs.decks, byId),
    saves: updates(ours.saves, unfinished(theirs.saves, [...ours.results, ...theirs.results]), slotOf),
    results: updates(ours.results, theirs.results.filter(countRows), byId, mergeResult),
    photos: updates(ours.photos, theirs.photos, byId),
    seen: missing(ours.seen, theirs.seen, String),
    aside: missing(ours.aside, theirs.aside, sortedJson),
  };
}

export function added<Item>(list: readonly Update<Item>[]): Item[] {
  return list.flatMap(({ before, after }) => (before ? [] : [after]));
}

const substance = (item: object): string => sortedJson({ ...item, changedAt: 0, aliases: 0 });

/** The replacements that a person would notice: more has changed than a stamp or an alias. */
export function replaced<Item extends object>(list: readonly Update<Item>[]): { before: Item; after: Item }[] {
  return list.flatMap(({ before, after }) =>
    before && substance(before) !== substance(after) ? [{ before, after }] : [],
  );
}
