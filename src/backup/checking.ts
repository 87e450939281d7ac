import { type GenericSchema, is, safeParse } from 'valibot';
import { gameById } from '../games/index.ts';
import { groupsIn } from '../games/sizes.ts';
import { BadSteps, MOST_STEPS, readSteps, replay } from '../games/steps.ts';
import { charactersOf, isLongerThan } from '../storage/characters.ts';
import type { StoredEntry } from '../storage/deck-formats.ts';
import { LONGEST_SIDE, LONGEST_TEXT } from '../storage/fields.ts';
import { isOlder, LONGEST_NAME, type Result, type Save } from '../storage/formats.ts';
import { byList, kindOf, type List, lists, mediaIn, type Stamped } from '../storage/kinds.ts';
import type { Media } from '../storage/media.ts';
import { wordsOf } from '../storage/sides.ts';
import {
  deckOfStrays,
  type FormerPhotos,
  OLD_LISTS,
  type OldList,
  type Upgraded,
  upgradePhoto,
  upgradeRecord,
} from '../storage/upgrade/records.ts';
import { asideFormat, type Backup, seenFormat } from './format.ts';
import { soundMedia } from './media-lines.ts';

/** Tells the records that the screens can show from those that they cannot, one by one. */

export type Cause = 'damaged' | 'tooManySteps' | 'longText' | 'longSide';

export interface Fault {
  /** As the file calls it. */
  list: string;
  cause: Cause;
  /** The record's place, from 1. Absent if the list itself is no list. */
  place?: number;
  /** Its name or id, if that much can be read. */
  label?: string;
}

export interface Checked {
  contents: Backup;
  faults: Fault[];
}

const hasTooManySteps = (steps = ''): boolean =>
  steps.length > MOST_STEPS && steps.split(' ', MOST_STEPS + 1).length > MOST_STEPS;

function limitPassed(
  record: Partial<Omit<Result, 'deck'> & Omit<StoredEntry, 'deck'>> & { name?: string },
): Cause | undefined {
  const { name, purpose, entries = [], first, second, note, steps } = record;
  if (hasTooManySteps(steps)) return 'tooManySteps';
  const names = [name, Object(Object(record).deck).name, Object(purpose).name];
  const sides = [...entries.flatMap(({ sides }) => sides), first ?? [], second ?? []].flat();
  if (names.some((text = '') => isLongerThan(text, LONGEST_TEXT))) return 'longText';
  const texts = [...sides.map(wordsOf), ...entries.map((entry) => entry.note), note];
  return texts.some((text = '') => isLongerThan(text, LONGEST_SIDE)) ? 'longSide' : undefined;
}

/** Rules that cannot be loaded just now judge when the game is opened. */
export async function isPlayable({ game, setup, steps, entries = [] }: Save): Promise<boolean> {
  try {
    const rules = await gameById(game)!.loadRules();
    replay(rules, setup, readSteps(steps));
    return entries.length >= groupsIn(rules, setup);
  } catch (cause) {
    return !(cause instanceof BadSteps);
  }
}

function labelOf(record: unknown): string | undefined {
  const { name, id } = Object(record) as Record<string, unknown>;
  const label = [name, id].find((text): text is string => typeof text === 'string' && !!text);
  return label && charactersOf(label.slice(0, 1000)).slice(0, LONGEST_NAME).join('');
}

function orDamaged<Answer>(work: () => Answer): Answer | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Upgrades and checks each record. A missing list is an empty one. `media` have been taken out of the file already. */
export async function checkLists(file: Record<string, unknown>, media: readonly Media[] = []): Promise<Checked> {
  const faults: Fault[] = [];
  const records = byList((): Stamped[] => []);
  const found = new Map(media.map((one) => [one.id, one]));
  const photos: FormerPhotos = new Map();

  async function each(
    list: string,
    take: (record: unknown) => Cause | undefined | Promise<Cause | undefined>,
  ): Promise<void> {
    const all = file[list] ?? [];
    if (!Array.isArray(all)) return void faults.push({ list, cause: 'damaged' });
    for (const [index, record] of all.entries()) {
      const cause = await take(record);
      if (cause) faults.push({ list, cause, place: index + 1, label: labelOf(record) });
    }
  }

  /** All that has become of one record, or none of it. */
  async function takeAll(parts: Upgraded[] | undefined): Promise<Cause | undefined> {
    if (!parts) return 'damaged';
    const sound: [List, Stamped][] = [];
    for (const [list, part] of parts) {
      const { success, output } = safeParse(kindOf(list).format, part, { abortEarly: true });
      if (!success) return 'damaged';
      const cause = limitPassed(output as object);
      if (cause) return cause;
      if (list === 'saves' && !(await isPlayable(output as Save))) return 'damaged';
      sound.push([list, output]);
    }
    for (const [list, record] of sound) records[list].push(record);
    return undefined;
  }

  async function plain<Value>(list: string, format: GenericSchema<Value>): Promise<Value[]> {
    const sound: Value[] = [];
    await each(list, (record) => (is(format, record) ? void sound.push(record) : 'damaged'));
    return sound;
  }

  await each('media', (record) => {
    const one = typeof record === 'string' ? found.get(record) : soundMedia(Object(record).id, Object(record).data);
    return one ? void found.set(one.id, one) : 'damaged';
  });
  await each('photos', (record) => {
    const upgraded = orDamaged(() => upgradePhoto(record));
    for (const one of upgraded?.media ?? []) found.set(one.id, one);
    return upgraded ? void photos.set(upgraded.former.id, upgraded.former) : 'damaged';
  });
  for (const list of new Set<string>([...OLD_LISTS, ...lists()])) {
    await each(list, (record) => {
      if (isOlder(record)) return takeAll(orDamaged(() => upgradeRecord(list as OldList, record, photos)));
      return takeAll(list in records ? [[list as List, Object(record)]] : undefined);
    });
  }
  await takeAll(deckOfStrays(photos, new Set(mediaIn(records, 'ownMedia'))));

  const rest = { seen: await plain('seen', seenFormat), aside: await plain('aside', asideFormat) };
  return { contents: { ...records, ...rest, media: [...found.values()] } as Backup, faults };
}
