import { signal } from '@preact/signals';
import { PORTRAITS } from '../../pictures/portraits.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import type { Player } from '../../storage/formats.ts';
import { COLOURS } from '../../pictures/portraits.ts';
import { type Portrait } from '../../ui/Avatar.tsx';

/** The addresses of the players' photos, by media id. */
export const portraitUrls = signal<ReadonlyMap<string, string>>(new Map());

/** A picture or colour that this release does not know gets a stand-in. */
export function portraitOf({ picture, photo, colour }: Pick<Player, 'picture' | 'photo' | 'colour'>): Portrait {
  return {
    picture:
      (photo && portraitUrls.value.get(photo)) || pictureUrl(PORTRAITS.find((known) => known === picture) ?? 'fox'),
    colour: Object.hasOwn(COLOURS, colour) ? (colour as Portrait['colour']) : 'grey',
  };
}
