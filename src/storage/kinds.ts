import type { GenericSchema } from 'valibot';
import { challengerFormat } from './challenger-format.ts';
import { handInFormat, type Lesson, lessonFormat, signatureFormat } from './class-formats.ts';
import { deckFormat, SIDE_PARTS, type SidePart, storedEntryFormat } from './deck-formats.ts';
import { playerFormat, type Result, resultFormat, type Save, saveFormat, settingFormat } from './formats.ts';
import { indexKeys, RESULT } from './index-keys.ts';
import {
  mergeEntry,
  mergeFields,
  mergeLesson,
  mergePlayer,
  mergePool,
  mergeResult,
  mergeSave,
  mergeSetting,
} from './merging.ts';
import { type Pool, poolFormat } from './pool-format.ts';
import { slotOf } from './purposes.ts';
import { isSoundPart, mediaOfCards, mediaOfPart, photoOf, sideOfPart, sidesDisplaced, wordsOf } from './sides.ts';
import type { Stamps, Unstamped } from './stamps.ts';
import { mergeStudyLog, studyLogFormat, studyPlanFormat, studyRoundFormat } from './study-formats.ts';

/** The table of all that is stored and travels. Backup, import, the bin and the clean-up loop over it. */

export type Stamped = Stamps & { version: number };

/** Where records of one shape are stored. */
export interface Shape<Item extends Stamped = Stamped> {
  prefix: string;
  format: GenericSchema<unknown, Item>;
  /** Its key, after the prefix. */
  nameOf(item: Unstamped<Item>): string;
  /** Keys with no value of their own, through which it is found. */
  indexKeys?(item: Item): string[];
}

/** How the bin and an import's preview show a record. */
export interface Label {
  kind: string;
  name?: string;
  /** A side's picture, or with a `colour` a player's portrait. */
  picture?: string;
  colour?: string;
  game?: string;
  players?: string[];
}

export interface Kind<Item extends Stamped = Stamped> extends Shape<Item> {
  /** Gives the same for either order of the two copies. */
  merge(one: Item, other: Item): Item;
  /** Only what has a label can be removed by itself. With a `part`, that alone is meant. */
  labelOf?(item: Item, part?: string): Label;
  /** Its name begins with its owner's id and a slash, and it goes where that goes. A player's has the field `player`. */
  owner?: 'players' | 'decks' | 'lessons';
  /** What it is known by once it has been removed, if not by its name. */
  idOf?(item: Item): string;
  /** The photos and sounds that it names. */
  mediaOf?(item: Item): string[];
  /** Those that go when it, or its `part`, is deleted for good. Without this, it only borrows what it names. */
  ownMedia?(item: Item, part?: string): string[];
  /** What goes to the bin when `after` takes the place of `before`: some of its parts, or with `undefined` all of it. */
  displaced?(before: Item, after: Item): (string | undefined)[];
}

const kind = <Item extends Stamped>(entry: Kind<Item>): Kind<Item> => entry;

export const byId = ({ id }: { id: string }): string => id;

const people = (players: (string | null)[]): string[] => players.filter((id) => id !== null);
const partsOf = (part?: string): readonly SidePart[] => (part ? [sideOfPart(part)] : SIDE_PARTS);

/** Each by the name of its list in a backup. An owner stands before what it owns. */
export const KINDS = {
  players: kind({
    prefix: 'player/',
    format: playerFormat,
    nameOf: byId,
    merge: mergePlayer,
    labelOf: ({ name, picture, colour }) => ({ kind: 'player', name, picture, colour }),
    mediaOf: ({ photo }) => (photo ? [photo] : []),
    ownMedia: ({ photo }) => (photo ? [photo] : []),
  }),
  settings: kind({ prefix: 'setting/', format: settingFormat, nameOf: byId, merge: mergeSetting }),
  decks: kind({
    prefix: 'own-deck/',
    format: deckFormat,
    nameOf: byId,
    merge: mergeFields,
    labelOf: ({ name, filler }) => ({ kind: filler ? 'deck' : 'wordDeck', name }),
  }),
  entries: kind({
    prefix: 'entry/',
    format: storedEntryFormat,
    nameOf: ({ deck, id }) => `${deck}/${id}`,
    merge: mergeEntry,
    owner: 'decks',
    labelOf(entry, part) {
      const sides = partsOf(part).flatMap((one) => entry[one] ?? []);
      const pictured = sides.find((side) => 'picture' in side);
      return {
        kind: isSoundPart(part) ? 'sound' : sides.length > 1 ? 'entry' : photoOf(sides[0]) ? 'photo' : 'side',
        name: sides.map(wordsOf).filter(Boolean).join(' – '),
        picture: pictured?.picture,
      };
    },
    mediaOf: (entry) => SIDE_PARTS.flatMap((part) => mediaOfPart(entry, part)),
    ownMedia: (entry, part) =>
      partsOf(part).flatMap((one) => (isSoundPart(part) ? (entry[one]?.sound ?? []) : mediaOfPart(entry, one, true))),
    displaced: sidesDisplaced,
  }),
  saves: kind<Save>({
    prefix: 'save/',
    format: saveFormat,
    nameOf: slotOf,
    merge: mergeSave,
    labelOf: ({ game, players }) => ({ kind: 'save', game, players: people(players) }),
    idOf: byId,
    mediaOf: mediaOfCards,
    displaced: (before, after) => (before.id !== after.id && before.steps && !before.result ? [undefined] : []),
  }),
  results: kind<Result>({
    prefix: RESULT,
    format: resultFormat,
    nameOf: byId,
    indexKeys,
    merge: mergeResult,
    labelOf: ({ game, players }) => ({ kind: 'result', game, players: people(players) }),
    mediaOf: mediaOfCards,
  }),
  lessons: kind<Lesson>({
    prefix: 'lesson/',
    format: lessonFormat,
    nameOf: byId,
    merge: mergeLesson,
    labelOf: ({ name }) => ({ kind: 'sheet', name }),
    mediaOf: mediaOfCards,
  }),
  pools: kind<Pool>({
    prefix: 'pool/',
    format: poolFormat,
    nameOf: byId,
    merge: mergePool,
    labelOf: ({ deck, deal, game }) => ({ kind: 'pool', name: `${deck!.name} · ${deal}`, game }),
    mediaOf: mediaOfCards,
    // They are on cards in people's hands, which nothing else could stand in for.
    ownMedia: mediaOfCards,
  }),
  handIns: kind({
    prefix: 'hand-in/',
    format: handInFormat,
    nameOf: ({ lesson, id, finishedAt }) => `${lesson}/${id}/${finishedAt}`,
    merge: mergeFields,
    owner: 'lessons',
  }),
  challengers: kind({
    prefix: 'challenger/',
    format: challengerFormat,
    nameOf: ({ deal, game, id }) => `${deal}/${game}/${id}`,
    merge: mergeFields,
  }),
  signatures: kind({
    prefix: 'signature/',
    format: signatureFormat,
    nameOf: ({ player, result }) => `${player}/${result}`,
    merge: mergeFields,
    owner: 'players',
  }),
  studyLogs: kind({
    prefix: 'study-log/',
    format: studyLogFormat,
    nameOf: ({ player, day, id }) => `${player}/${day}/${id}`,
    merge: mergeStudyLog,
    owner: 'players',
  }),
  studyPlans: kind({
    prefix: 'study-plan/',
    format: studyPlanFormat,
    nameOf: ({ player, deck }) => `${player}/${deck}`,
    merge: mergeFields,
    owner: 'players',
  }),
  studyRounds: kind({
    prefix: 'study-round/',
    format: studyRoundFormat,
    nameOf: ({ player, deck }) => `${player}/${deck}`,
    merge: mergeFields,
    owner: 'players',
  }),
};

export type List = keyof typeof KINDS;
export type ItemOf<Name extends List> = (typeof KINDS)[Name] extends Kind<infer Item> ? Item : never;
export type Records = { [Name in List]: ItemOf<Name>[] };

export const lists = (): List[] => Object.keys(KINDS) as List[];

/** For code that treats all kinds alike. */
export const kindOf = (list: List): Kind => KINDS[list] as unknown as Kind;

/** One answer for each list. */
export function byList<Answer>(answer: (list: List, kind: Kind) => Answer): Record<List, Answer> {
  return Object.fromEntries(lists().map((list) => [list, answer(list, kindOf(list))])) as Record<List, Answer>;
}

/** The key of the record that this one belongs to. */
export function ownerKey(kind: Kind, item: Stamped): string | undefined {
  return kind.owner && KINDS[kind.owner].prefix + kind.nameOf(item).split('/')[0];
}

/** The media that these records name, or with `ownMedia` that they own. */
export function mediaIn(records: Partial<Record<List, Stamped[]>>, how: 'mediaOf' | 'ownMedia' = 'mediaOf'): string[] {
  return [
    ...new Set(lists().flatMap((list) => records[list]?.flatMap((item) => kindOf(list)[how]?.(item) ?? []) ?? [])),
  ];
}
