import type { DeckEntry } from '../../../decks/deck.ts';
import { tidy } from '../../../decks/entry.ts';
import { type Photo, photoOn, pictureOf } from '../../../decks/photos.ts';
import type { Side } from '../../../storage/formats.ts';
import type { Media } from '../../../storage/media.ts';
import { wordsOf } from '../../../storage/sides.ts';

/** A side while it is being changed. With a picture, `text` is that picture's name. */
export interface SideDraft {
  text: string;
  lang?: string;
  sound?: string;
  /** The recording that `sound` names, until it is stored. */
  take?: Media;
  picture?: string;
  /** The photo that `picture` names. */
  photo?: Photo;
}

export function draftOf(entry: DeckEntry, side: Side): SideDraft {
  return { ...side, text: wordsOf(side), photo: photoOn(entry, side) };
}

export function sideOfDraft({ text, lang, sound, picture }: SideDraft): Side {
  const words = tidy(text);
  const shown = picture ? { picture, ...(words && { name: words }) } : { text: words };
  return { ...shown, ...(lang && { lang }), ...(sound && { sound }) };
}

/** `name` fills an empty box, where it can be seen and changed. It is kept nowhere else. */
export function withPhoto(draft: SideDraft, photo: Photo, name = ''): SideDraft {
  return { ...draft, text: draft.text || name, picture: pictureOf(photo), photo };
}
