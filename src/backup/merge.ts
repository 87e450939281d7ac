import type { Aside } from '../storage/aside.ts';
import type { Result, Save, Setting } from '../storage/formats.ts';
import { sortedJson } from '../storage/json.ts';
import { byId, byList, type ItemOf, KINDS, type List, type Stamped } from '../storage/kinds.ts';
import { type Update, updatesOf } from '../storage/records.ts';
import { withOtherClock } from '../storage/stamps.ts';
import type { Contents } from './format.ts';
import { type Namesakes, underOurIds } from './identity.ts';
import { markRepeats } from './repeats.ts';
import { without } from './returning.ts';

/** All that an import would store. */
export type Plan = { [Name in List]: Update<ItemOf<Name>>[] } & { seen: string[]; aside: Aside[] };

/** In a swap, with what the other device's clock says. */
type Sent = Contents & { clock?: number };

/** What somebody has chosen in the preview. */
export interface Choices {
  joins?: readonly Namesakes[];
  /** The removal keys of what was removed here, and is to stay away. */
  declined?: readonly string[];
  /** In a swap, the removal keys of what was removed elsewhere, and is to go here too. */
  removals?: readonly string[];
  /** Whether this device takes the other's language and the like. */
  takesDeviceSettings?: boolean;
}

export const isOfDevice = ({ id }: Setting): boolean =>
  ['language', 'theme', 'muted', 'letterKeys', 'lock'].includes(id);

/** Who is playing, and with which deck, is taken only by a device that has no answer of its own. */
const isOfTheMoment = ({ id }: Setting): boolean => ['recentPlayers', 'deck', 'recentDecks'].includes(id);

/** Whether every device is to have it alike. */
export const isShared = (setting: Setting): boolean => !isOfDevice(setting) && !isOfTheMoment(setting);

function missing<Item>(ours: readonly Item[], theirs: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const known = new Set(ours.map(nameOf));
  return theirs.filter((item) => !known.has(nameOf(item)));
}

/** Leaves out the games that have ended, here or on another device. A result's id begins with its save's. */
export function unfinished(saves: readonly Save[], results: readonly Result[]): Save[] {
  const ended = new Set(results.map(({ id }) => id.slice(0, id.lastIndexOf('-'))));
  return saves.filter((save) => !save.result && !ended.has(save.id));
}

function withRepeatsMarked(ours: readonly Result[], all: readonly Result[]): Result[] {
  const theirs = all.filter(({ players }) => players.some(Boolean));
  return [...theirs, ...markRepeats(missing(theirs, ours, byId), missing(ours, theirs, byId))];
}

function settingUpdates(ours: Setting[], theirs: Setting[], takesDeviceSettings?: boolean): Update<Setting>[] {
  const shared = theirs.filter(
    (one) => !isOfDevice(one) && !(isOfTheMoment(one) && ours.some(({ id }) => id === one.id)),
  );
  // Somebody has asked for these, so they count whichever is later.
  const taken = theirs
    .filter((one) => takesDeviceSettings && isOfDevice(one))
    .map((after) => ({ before: ours.find(({ id }) => id === after.id), after }));
  return [
    ...updatesOf(KINDS.settings, ours, shared),
    ...taken.filter(({ before, after }) => before?.value !== after.value),
  ];
}

function planOf(ours: Contents, backup: Sent, choices: Choices): Plan {
  const sent = without(underOurIds(backup, ours.players, choices.joins ?? []), choices.declined ?? []);
  const results = [...ours.results, ...sent.results];
  const theirs: Contents = {
    ...sent,
    saves: unfinished(sent.saves, results),
    results: withRepeatsMarked(ours.results, sent.results),
  };
  // A game that was finished elsewhere gives up its place to the next one.
  const here: Contents = { ...ours, saves: unfinished(ours.saves, results) };
  return {
    ...(byList((list, kind) => updatesOf<Stamped>(kind, here[list], theirs[list])) as Omit<Plan, 'seen' | 'aside'>),
    settings: settingUpdates(ours.settings, theirs.settings, choices.takesDeviceSettings),
    seen: missing(ours.seen, theirs.seen, String),
    aside: missing(ours.aside, theirs.aside, sortedJson),
  };
}

export function planImport(ours: Contents, backup: Sent, choices: Choices = {}): Plan {
  return withOtherClock(backup.clock ?? 0, () => planOf(ours, backup, choices));
}

export function added<Item>(list: readonly Update<Item>[]): Item[] {
  return list.flatMap(({ before, after }) => (before ? [] : [after]));
}

const substance = (item: object): string =>
  sortedJson({ ...item, changedAt: 0, edits: 0, aliases: 0, originals: 0, place: 0 });

/** The replacements that a person would notice: more has changed than a stamp or an alias. */
export function replaced<Item extends object>(list: readonly Update<Item>[]): { before: Item; after: Item }[] {
  return list.flatMap(({ before, after }) =>
    before && substance(before) !== substance(after) ? [{ before, after }] : [],
  );
}
