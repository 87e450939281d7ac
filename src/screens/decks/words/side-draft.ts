import { PHOTO, photoIdOf, tidy } from '../../../decks/entry.ts';
import type { Picture } from '../../../device/photo-file.ts';
import type { Photo, Side } from '../../../storage/formats.ts';
import { newId } from '../../../storage/ids.ts';
import type { Unstamped } from '../../../storage/shelf.ts';

/** A side while it is being changed. With a picture, `text` is that picture's name. */
export interface SideDraft {
  text: string;
  lang?: string;
  picture?: string;
  /** The photo that `picture` names. */
  photo?: Unstamped<Photo>;
}

export function draftOf(side: Side, photos: readonly Photo[]): SideDraft {
  if ('text' in side) return side;
  const photo = photos.find(({ id }) => id === photoIdOf(side.picture));
  return { text: side.name ?? photo?.name ?? '', lang: side.lang, picture: side.picture, photo };
}

export function sideOfDraft({ text, lang, picture }: SideDraft): Side {
  const words = tidy(text);
  const shown = picture ? { picture, ...(words && { name: words }) } : { text: words };
  return lang ? { ...shown, lang } : shown;
}

/**
 * A photo that the deck already has keeps its id, so that dealing knows it for the same picture.
 * Any other gets a new one, also when it was only adjusted: games that were dealt the old one must not change.
 */
export function withPhoto(
  draft: SideDraft,
  picture: Picture,
  name: string,
  known: readonly Unstamped<Photo>[],
): SideDraft {
  const photo = known.find(({ image }) => image === picture.image) ?? { ...picture, id: newId(), name };
  return { ...draft, text: draft.text || photo.name, picture: PHOTO + photo.id, photo };
}
