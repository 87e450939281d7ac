import { setAside } from '../storage/aside.ts';
import { dayOf } from '../storage/days.ts';
import { notes, players, saves } from '../storage/shelves.ts';
import { trouble } from '../storage/writing.ts';
import { collect, collectAside, collectResults } from './collect.ts';
import { csvText } from './csv.ts';
import { backupText } from './format.ts';
import { unfinished, unplayable } from './playable.ts';

export interface Export {
  file: File;
  /** The database was out of reach, so the file holds only what is in memory. */
  isPartial: boolean;
}

async function exporting(name: string, ending: string, type: string, make: () => Promise<string>): Promise<Export> {
  const wasUnreachable = trouble.peek() === 'unreachable';
  const text = await make();
  const isPartial = wasUnreachable || trouble.peek() === 'unreachable';
  const fileName = `card-den-${name}-${dayOf(new Date())}${isPartial ? '-partial' : ''}.${ending}`;
  return { file: new File([text], fileName, { type }), isPartial };
}

export function exportBackup(): Promise<Export> {
  return exporting('backup', 'json', 'application/json', async () => {
    const contents = await collect();
    // One broken save must not make the whole backup a damaged one.
    const broken = await unplayable(contents.saves);
    for (const save of broken) await setAside(saves.keyOf(save), save);
    return backupText({
      ...contents,
      saves: unfinished(contents.saves, contents.results).filter((save) => !broken.includes(save)),
      aside: await collectAside(),
    });
  });
}

export function exportCsv(): Promise<Export> {
  return exporting('results', 'csv', 'text/csv', async () => csvText(await collectResults(), players.all));
}

export function noteBackup(): void {
  void notes.put({ id: 'lastBackup', value: String(Date.now()) });
}

export function lastBackup(): number | undefined {
  return Number(notes.get('lastBackup')?.value) || undefined;
}
