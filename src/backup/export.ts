import { charactersOf } from '../storage/characters.ts';
import { dayOf } from '../storage/days.ts';
import { setSaveAside } from '../storage/saves.ts';
import { notes, players } from '../storage/shelves.ts';
import { trouble } from '../storage/writing.ts';
import { isPlayable, LONGEST_TEXT } from './checking.ts';
import { collect, collectAside, collectResults } from './collect.ts';
import { csvText } from './csv.ts';
import { backupText } from './format.ts';
import { unfinished } from './merge.ts';
import type { Separator } from './spreadsheet.ts';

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

/** Format 1 imported names of up to 1,000 letters. */
function shortened<Item extends { name: string }>(item: Item): Item {
  return { ...item, name: charactersOf(item.name).slice(0, LONGEST_TEXT).join('') };
}

export function exportBackup(): Promise<Export> {
  return exporting('backup', 'json', 'application/json', async () => {
    const contents = await collect();
    // What an import would leave out is set aside or mended here, so that the file comes back whole.
    const playable = [];
    for (const save of contents.saves) {
      if (await isPlayable(save)) playable.push(save);
      else await setSaveAside(save);
    }
    return backupText({
      ...contents,
      players: contents.players.map(shortened),
      decks: contents.decks.map(shortened),
      photos: contents.photos.map(shortened),
      saves: unfinished(playable, contents.results),
      aside: await collectAside(),
    });
  });
}

export function exportCsv(separator: Separator = ','): Promise<Export> {
  return exporting('results', 'csv', 'text/csv', async () => csvText(await collectResults(), players.all, separator));
}

export function noteBackup(): void {
  void notes.put({ id: 'lastBackup', value: String(Date.now()) });
}

export function lastBackup(): number | undefined {
  return Number(notes.get('lastBackup')?.value) || undefined;
}
