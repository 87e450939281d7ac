import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { faceOfEntry } from '../../../decks/faces.ts';
import type { Source } from '../../../decks/lists/file.ts';
import { type Arrangement, entriesOf } from '../../../decks/lists/import.ts';
import type { List } from '../../../decks/lists/read.ts';
import type { ListReader } from '../../../decks/lists/reader.ts';
import type { Face } from '../../../pictures/pictures.ts';
import type { Entry } from '../../../storage/formats.ts';
import { urlOf } from '../../../storage/media.ts';
import { PHOTO, photoOf } from '../../../storage/sides.ts';
import { EntryCards } from '../../deck-parts/EntryCards.tsx';
import { unpackMedia } from './package-media.ts';

interface PreviewProps extends Arrangement {
  list: List;
  source: Source;
  reader: ListReader;
}

/** The cards that a list would give. Until it is saved, a picture goes by its file's name. */
export function Preview({ list, source, reader, isSwapped, languages }: PreviewProps): VNode {
  const entries = useMemo(
    () => entriesOf(list.entries, { isSwapped, languages }, (file) => file),
    [list, isSwapped, languages[0], languages[1]],
  );
  const pictures = useMemo(() => new Map<string, Face>(), [source]);

  async function loadFaces(page: Entry[]): Promise<Face[]> {
    for (const file of page.flatMap(({ sides }) => sides.flatMap((side) => photoOf(side) ?? []))) {
      if (pictures.has(PHOTO + file)) continue;
      const media = await unpackMedia(reader, source, file);
      pictures.set(PHOTO + file, media ? { name: t`Picture`, url: urlOf(media) } : { name: file });
    }
    return page.map((entry) => faceOfEntry(entry, pictures));
  }

  return <EntryCards entries={entries} loadFaces={loadFaces} isPreview />;
}
