import { dayOf } from '../storage/days.ts';
import { KINDS } from '../storage/kinds.ts';
import { setSaveAside } from '../storage/saves.ts';
import { notes, players } from '../storage/shelves.ts';
import { trouble } from '../storage/writing.ts';
import { isPlayable } from './checking.ts';
import { collect, collectAll, collectAside, mediaToCarry } from './collect.ts';
import { csvText } from './csv.ts';
import { backupParts, type Contents } from './format.ts';
import { unfinished } from './merge.ts';
import type { Separator } from './spreadsheet.ts';

export interface Export {
  file: File;
  /** The database was out of reach, so the file holds only what is in memory. */
  isPartial: boolean;
}

async function exporting(name: string, ending: string, type: string, make: () => Promise<BlobPart[]>): Promise<Export> {
  const wasUnreachable = trouble.peek() === 'unreachable';
  const parts = await make();
  const isPartial = wasUnreachable || trouble.peek() === 'unreachable';
  const fileName = `card-den-${name}-${dayOf(new Date())}${isPartial ? '-partial' : ''}.${ending}`;
  return { file: new File(parts, fileName, { type }), isPartial };
}

/** What an import would leave out is set aside here, so that the rest arrives whole. */
export async function soundContents(contents: Contents): Promise<Contents> {
  const playable = [];
  for (const save of contents.saves) {
    if (await isPlayable(save)) playable.push(save);
    else await setSaveAside(save);
  }
  return { ...contents, saves: unfinished(playable, contents.results), aside: await collectAside() };
}

export function exportBackup(onProgress?: (share: number) => void): Promise<Export> {
  return exporting('backup', 'json', 'application/json', async () => {
    const sound = await soundContents(await collect());
    return backupParts(sound, await mediaToCarry(sound), onProgress);
  });
}

export function exportCsv(separator: Separator = ','): Promise<Export> {
  return exporting('results', 'csv', 'text/csv', async () => [
    csvText(await collectAll(KINDS.results), players.all, separator),
  ]);
}

export function noteBackup(): void {
  void notes.put({ id: 'lastBackup', value: String(Date.now()) });
}

export function lastBackup(): number | undefined {
  return Number(notes.get('lastBackup')?.value) || undefined;
}
