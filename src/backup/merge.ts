import type { Aside } from '../storage/aside.ts';
import type { Result, Save } from '../storage/formats.ts';
import { isSame, sortedJson } from '../storage/json.ts';
import { byId } from '../storage/shelf.ts';
import { slotOf } from '../storage/shelves.ts';
import type { Contents, List } from './format.ts';
import { type Namesakes, underOurIds } from './identity.ts';
import {
  mergeDeck,
  mergeFields,
  mergePlayer,
  mergeResult,
  mergeSave,
  mergeSetting,
  mergeSheet,
  mergeWordDeck,
} from './merge-records.ts';
import { markRepeats } from './repeats.ts';

/** A record to store, and the one that it replaces. */
export interface Update<Item> {
  before: Item | undefined;
  after: Item;
}

/** All that an import would store. */
export type Plan = { [Name in Exclude<List, 'seen' | 'aside'>]: Update<Contents[Name][number]>[] } & {
  seen: string[];
  aside: Aside[];
};

function updates<Item>(
  ours: readonly Item[],
  theirs: readonly Item[],
  nameOf: (item: Item) => string,
  merge: (ours: Item, theirs: Item) => Item,
): Update<Item>[] {
  const stored = new Map(ours.map((item) => [nameOf(item), item]));
  const found = new Map<string, Update<Item>>();
  for (const item of theirs) {
    const name = nameOf(item);
    const before = stored.get(name);
    const current = found.get(name)?.after ?? before;
    // Both have been through the same format, so most records that are here already can be passed over quickly.
    if (current && JSON.stringify(current) === JSON.stringify(item)) continue;
    const after = current ? merge(current, item) : item;
    if (!before || !isSame(before, after)) found.set(name, { before, after });
  }
  return [...found.values()];
}

function missing<Item>(ours: readonly Item[], theirs: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const known = new Set(ours.map(nameOf));
  return theirs.filter((item) => !known.has(nameOf(item)));
}

/** Leaves out the games that have ended, here or on another device. A result's id begins with its save's. */
export function unfinished(saves: readonly Save[], results: readonly Result[]): Save[] {
  const ended = new Set(results.map(({ id }) => id.slice(0, id.lastIndexOf('-'))));
  return saves.filter((save) => !save.result && !ended.has(save.id));
}

function resultUpdates(ours: readonly Result[], all: readonly Result[]): Update<Result>[] {
  const theirs = all.filter(({ players }) => players.some(Boolean));
  const repeats = markRepeats(missing(theirs, ours, byId), missing(ours, theirs, byId));
  return updates(ours, [...theirs, ...repeats], byId, mergeResult);
}

export function planImport(ours: Contents, backup: Contents, joins: readonly Namesakes[] = []): Plan {
  const theirs = underOurIds(backup, ours.players, joins);
  return {
    players: updates(ours.players, theirs.players, byId, mergePlayer),
    settings: updates(ours.settings, theirs.settings, byId, mergeSetting),
    decks: updates(ours.decks, theirs.decks, byId, mergeDeck),
    saves: updates(ours.saves, unfinished(theirs.saves, [...ours.results, ...theirs.results]), slotOf, mergeSave),
    results: resultUpdates(ours.results, theirs.results),
    photos: updates(ours.photos, theirs.photos, byId, mergeFields),
    wordDecks: updates(ours.wordDecks, theirs.wordDecks, byId, mergeWordDeck),
    sheets: updates(ours.sheets, theirs.sheets, byId, mergeSheet),
    seen: missing(ours.seen, theirs.seen, String),
    aside: missing(ours.aside, theirs.aside, sortedJson),
  };
}

export function added<Item>(list: readonly Update<Item>[]): Item[] {
  return list.flatMap(({ before, after }) => (before ? [] : [after]));
}

const substance = (item: object): string => sortedJson({ ...item, changedAt: 0, edits: 0, aliases: 0 });

/** The replacements that a person would notice: more has changed than a stamp or an alias. */
export function replaced<Item extends object>(list: readonly Update<Item>[]): { before: Item; after: Item }[] {
  return list.flatMap(({ before, after }) =>
    before && substance(before) !== substance(after) ? [{ before, after }] : [],
  );
}
