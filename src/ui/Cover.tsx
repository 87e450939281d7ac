import type { VNode } from 'preact';
import { Fan, Tile } from './Tile.tsx';

/** A fan of cards, each a picture's address or null for a back; or one picture, so many em wide. */
export type CoverArt = { cards: (string | null)[] } | { picture: string; width: number };

/** A game's picture. Sized by the font. */
export function Cover({ of: art }: { of: CoverArt }): VNode {
  if ('picture' in art) return <img src={art.picture} alt="" style={{ width: `${art.width}em` }} />;
  return (
    <Fan>
      {art.cards.map((picture) => (
        <Tile picture={picture ?? undefined} />
      ))}
    </Fan>
  );
}
