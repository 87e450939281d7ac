import type { PictureName } from './decks.ts';
import { type Face, pictureUrl } from './pictures.ts';
import { t } from './texts/names.ts';

export function builtInFace(picture: PictureName): Face {
  return {
    get name() {
      return t.pictures[picture];
    },
    url: pictureUrl(picture),
  };
}
