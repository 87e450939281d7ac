import { safeParse } from 'valibot';
import { gameById } from '../games/index.ts';
import { BadSteps, MOST_STEPS, readSteps, replay } from '../games/steps.ts';
import { charactersOf } from '../storage/characters.ts';
import { LONGEST_NAME, type Result, type Save } from '../storage/formats.ts';
import type { Sheet } from '../storage/sheets.ts';
import { type Contents, FORMATS, type List, LISTS } from './format.ts';

/** Tells the records that the screens can show from those that they cannot, one by one. */

/** For a card's side and any name. Format 1's sample has a name that is longer than the app lets anybody type. */
export const LONGEST_TEXT = 80;

export type Cause = 'damaged' | 'tooManySteps' | 'longText';

export interface Fault {
  list: List;
  cause: Cause;
  /** The record's place, from 1. Absent if the list itself is no list. */
  place?: number;
  /** Its name or id, if that much can be read. */
  label?: string;
}

export interface Checked {
  contents: Contents;
  faults: Fault[];
}

const isTooLong = (text = ''): boolean => text.length > LONGEST_TEXT && charactersOf(text).length > LONGEST_TEXT;

const hasTooManySteps = ({ steps = '' }: { steps?: string }): boolean =>
  steps.length > MOST_STEPS && steps.split(' ', MOST_STEPS + 1).length > MOST_STEPS;

function limitPassed(record: Partial<Result & Sheet>): Cause | undefined {
  const { name, deck, purpose, entries = [], pupils = [] } = record;
  if ([record, ...pupils].some(hasTooManySteps)) return 'tooManySteps';
  const named = [deck, purpose, ...pupils, ...entries.flatMap(({ sides }) => sides)] as {
    name?: string;
    text?: string;
  }[];
  return [name, ...named.map((part) => part?.text ?? part?.name)].some(isTooLong) ? 'longText' : undefined;
}

/** Rules that cannot be loaded just now judge when the game is opened. */
export async function isPlayable({ game, setup, steps, faces, entries }: Save): Promise<boolean> {
  try {
    const rules = await gameById(game)!.loadRules();
    replay(rules, setup, readSteps(steps));
    return (entries ?? faces).length >= (rules.countFaces?.(setup.size) ?? 0);
  } catch (cause) {
    return !(cause instanceof BadSteps);
  }
}

function labelOf(record: unknown): string | undefined {
  const { name, id } = Object(record) as Record<string, unknown>;
  const label = [name, id].find((text): text is string => typeof text === 'string' && !!text);
  return label && charactersOf(label.slice(0, 1000)).slice(0, LONGEST_NAME).join('');
}

/** Upgrades and checks each record. A missing list is an empty one. */
export async function checkLists(lists: Record<string, unknown>): Promise<Checked> {
  const faults: Fault[] = [];
  const contents: Record<string, unknown[]> = {};
  for (const list of LISTS) {
    const [records, sound] = [lists[list] ?? [], (contents[list] = [] as unknown[])];
    if (!Array.isArray(records)) faults.push({ list, cause: 'damaged' });
    else
      for (const [index, record] of records.entries()) {
        const { success, output } = safeParse(FORMATS[list], record, { abortEarly: true });
        let cause = success ? limitPassed(output as object) : 'damaged';
        if (!cause && list === 'saves' && !(await isPlayable(output as Save))) cause = 'damaged';
        if (cause) faults.push({ list, cause, place: index + 1, label: labelOf(record) });
        else sound.push(output);
      }
  }
  return { contents: contents as Contents, faults };
}
