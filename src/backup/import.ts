import { asideKey } from '../storage/aside.ts';
import { isFull } from '../storage/database.ts';
import { SEEN } from '../storage/index-keys.ts';
import { PHOTO } from '../storage/photos.ts';
import { adding, forgettingSummaries, replacing, resultChanges } from '../storage/results.ts';
import { sheets } from '../storage/sheets.ts';
import { decks, loadShelves, notes, players, saves, settings } from '../storage/shelves.ts';
import { wordDecks } from '../storage/word-decks.ts';
import { writeOrFail } from '../storage/write-or-fail.ts';
import { type Change, trouble } from '../storage/writing.ts';
import { collect } from './collect.ts';
import type { Contents } from './format.ts';
import type { Namesakes } from './identity.ts';
import { type Plan, planImport } from './merge.ts';
import { Refusal } from './refusal.ts';

/** What an import merges into. Merging into a failed read would let older records replace later ones. */
export async function collectOrRefuse(): Promise<Contents> {
  const ours = await collect();
  if (trouble.peek() === 'unreachable') throw new Refusal('noStorage');
  return ours;
}

function changesOf(plan: Plan): Change[] {
  const changes = [
    ...plan.players.map(({ after }): Change => [players.keyOf(after), after]),
    ...plan.settings.map(({ after }): Change => [settings.keyOf(after), after]),
    ...plan.decks.map(({ after }): Change => [decks.keyOf(after), after]),
    ...plan.saves.map(({ after }): Change => [saves.keyOf(after), after]),
    ...plan.wordDecks.map(({ after }): Change => [wordDecks.keyOf(after), after]),
    ...plan.sheets.map(({ after }): Change => [sheets.keyOf(after), after]),
    ...plan.results.flatMap(({ before, after }) => (before ? replacing(before, after) : adding(after))),
    ...plan.photos.map(({ after }): Change => [PHOTO + after.id, after]),
    ...plan.seen.map((deal): Change => [SEEN + deal, 1]),
    ...plan.aside.map((record): Change => [asideKey(record), record]),
  ];
  // Only the last change to each key is needed, and a database takes keys fastest in their order.
  const latest = new Map(changes.map((change) => [change[0], change]));
  return [...latest.keys()].sort().map((key) => latest.get(key)!);
}

interface ImportOptions {
  joins?: readonly Namesakes[];
  /** Further changes for the same transaction. */
  others?: readonly Change[];
  onProgress?(share: number): void;
}

/** Merges in one transaction, or throws a `Refusal`. It reads afresh, as another window may have played meanwhile. */
export async function importBackup(
  backup: Contents,
  { joins, others = [], onProgress }: ImportOptions = {},
): Promise<Plan> {
  const plan = planImport(await collectOrRefuse(), backup, joins);
  const changes = [...changesOf(plan), ...others, ...(plan.results.length ? await forgettingSummaries() : [])];
  try {
    await writeOrFail(changes, onProgress);
  } catch (cause) {
    throw new Refusal(isFull(cause) ? 'full' : 'noStorage');
  }
  await loadShelves();
  // The note marks a device that has results to keep. While it names none, the newest counts as the latest.
  if (plan.results.length && !notes.get('latestResult')) await notes.put({ id: 'latestResult', value: '' });
  resultChanges.value++;
  return plan;
}
