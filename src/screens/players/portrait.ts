import { PORTRAITS } from '../../pictures/portraits.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import type { Player } from '../../storage/formats.ts';
import { COLOURS, type Portrait } from '../../ui/Avatar.tsx';

/** A picture or colour that this release does not know gets a stand-in. */
export function portraitOf({ picture, colour }: Pick<Player, 'picture' | 'colour'>): Portrait {
  return {
    picture: pictureUrl(PORTRAITS.find((known) => known === picture) ?? 'fox'),
    colour: Object.hasOwn(COLOURS, colour) ? (colour as Portrait['colour']) : 'grey',
  };
}
