import type { Listed } from '../../../decks/lists/entries.ts';
import type { Source } from '../../../decks/lists/file.ts';
import type { ListReader } from '../../../decks/lists/reader.ts';
import { fitPicture } from '../../../device/photo-file.ts';
import { portableSound } from '../../../device/sound-file.ts';
import { mediaFrom, mediaFromDataUrl } from '../../../storage/media-bytes.ts';
import type { Media } from '../../../storage/media.ts';

/** A package's picture or sound as it is stored. Nothing if it cannot be read, or the reader has been stopped. */
export async function unpackMedia(reader: ListReader, source: Source, file: string): Promise<Media | undefined> {
  const answer = await reader.unpack(source, file);
  if ('refusal' in answer) return undefined;
  if (!answer.value.blob.type.startsWith('image/')) {
    const sound = await portableSound(answer.value.blob);
    return sound === answer.value.blob ? answer.value : mediaFrom(sound);
  }
  const fitted = await fitPicture(answer.value.blob);
  return fitted ? mediaFromDataUrl(fitted) : undefined;
}

/** Each once. */
export function filesOf(entries: readonly Listed[]): string[] {
  const files = entries.flatMap(({ sides }) => sides.flatMap(({ picture, sound }) => [picture, sound]));
  return [...new Set(files.filter((file) => file !== undefined))];
}
