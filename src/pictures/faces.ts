import type { PictureName } from './decks.ts';
import { pictureName } from './names.ts';
import { type Face, pictureUrl } from './pictures.ts';

export function builtInFace(picture: PictureName): Face {
  return {
    get name() {
      return pictureName(picture);
    },
    url: pictureUrl(picture),
  };
}
