import { asideKey } from '../storage/aside.ts';
import { updating } from '../storage/binning.ts';
import { isFull } from '../storage/database.ts';
import { SEEN } from '../storage/index-keys.ts';
import { byList, KINDS, lists, mediaIn, type Stamped } from '../storage/kinds.ts';
import { type Media, MEDIA, writeWithMedia } from '../storage/media.ts';
import { currentPlayer } from '../storage/players.ts';
import { deleting, edited, putting, REMOVED, type Update } from '../storage/records.ts';
import { forgettingSummaries, seeing } from '../storage/results.ts';
import { setting } from '../storage/settings.ts';
import { notes, settings } from '../storage/shelves.ts';
import { type Change, trouble } from '../storage/writing.ts';
import { collect } from './collect.ts';
import type { Backup, Holdings } from './format.ts';
import { added, type Choices, type Plan, planImport, unfinished } from './merge.ts';
import { Refusal } from './refusal.ts';
import { returningIn } from './returning.ts';

/** What an import merges into. Merging into a failed read would let older records replace later ones. */
export async function collectOrRefuse(): Promise<Holdings> {
  const ours = await collect();
  if (trouble.peek() === 'unreachable') throw new Refusal('noStorage');
  return ours;
}

function changesOf(plan: Plan, ours: Holdings): Change[] {
  const underWay = new Set(unfinished(ours.saves, [...ours.results, ...added(plan.results)]));
  const changes = [
    // Played on here, a game that was finished elsewhere would get a second result.
    ...ours.saves.flatMap((save) => (underWay.has(save) ? [] : deleting(KINDS.saves, save))),
    ...returningIn(plan, ours.removed).map(({ key }): Change => [key]),
    ...lists().flatMap((list) => (plan[list] as Update<Stamped>[]).flatMap((update) => updating(list, update))),
    ...plan.results.flatMap(({ after }) => seeing(after)),
    ...plan.seen.map((deal): Change => [SEEN + deal, 1]),
    ...plan.aside.map((record): Change => [asideKey(record), record]),
  ];
  // Only the last change to each key is needed, and a database takes keys fastest in their order.
  const latest = new Map(changes.map((change) => [change[0], change]));
  return [...latest.keys()].sort().map((key) => latest.get(key)!);
}

/** What will be named here. A photo that was deleted for good comes back with its entry, never for a game alone. */
function mediaToTake(plan: Plan, ours: Holdings, media: readonly Media[]): Media[] {
  if (!media.length) return [];
  const records = byList((list) => {
    const updates = plan[list] as Update<Stamped>[];
    const replaced = new Set(updates.map(({ before }) => before));
    return [...ours[list].filter((item) => !replaced.has(item)), ...updates.map(({ after }) => after)];
  });
  const [named, owned] = [new Set(mediaIn(records)), new Set(mediaIn(records, 'ownMedia'))];
  return media.filter(({ id }) => named.has(id) && (owned.has(id) || !ours.removed.has(REMOVED + MEDIA + id)));
}

/** Until somebody has been chosen, the first player is playing, and one who arrives could come before them. */
function keepingWhoPlays(plan: Plan): Change[] {
  const [playing, recent] = [currentPlayer(), setting('recentPlayers')];
  const mayChange = added(plan.players).length || added(plan.settings).some(({ id }) => id === 'recentPlayers');
  if (!playing || recent.includes(playing.id) || !mayChange) return [];
  const value = [...recent, playing.id];
  return putting(KINDS.settings, edited(settings.get('recentPlayers'), { id: 'recentPlayers', value }));
}

interface ImportOptions extends Choices {
  /** Further changes for the same transaction. */
  others?: readonly Change[];
  onProgress?(share: number): void;
}

/** Merges all or nothing, and throws a `Refusal` for nothing. It reads afresh, as another window may have played. */
export async function importBackup(backup: Backup, options: ImportOptions = {}): Promise<Plan> {
  const ours = await collectOrRefuse();
  const plan = planImport(ours, backup, options);
  const summaries = plan.results.length || plan.studyLogs.length ? await forgettingSummaries() : [];
  const changes = [...changesOf(plan, ours), ...keepingWhoPlays(plan), ...(options.others ?? []), ...summaries];
  try {
    await writeWithMedia(changes, mediaToTake(plan, ours, backup.media), options.onProgress);
  } catch (cause) {
    throw new Refusal(isFull(cause) ? 'full' : 'noStorage');
  }
  // The note marks a device that has results to keep. While it names none, the newest counts as the latest.
  if (plan.results.length && !notes.get('latestResult')) await notes.put({ id: 'latestResult', value: '' });
  return plan;
}
