import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game, Kit } from '../../games/kit.ts';
import { deckOfSize, sizesOfDeck } from '../../games/sizes.ts';
import { Choice } from '../../ui/Choice.tsx';

interface SizeChoiceProps {
  game: Game;
  kit: Kit;
  /** Those that the deck can fill. */
  sizes: string[];
  size: string;
  onChange(size: string): void;
}

export function SizeChoice({ game, kit, sizes, size, onChange }: SizeChoiceProps): VNode {
  const lacksSome = !!game.sideOnCards && !deckOfSize(game, size) && sizes.length < sizesOfDeck(game).length;
  return (
    <Choice
      title={kit.sizeTitle()}
      look="tiles"
      value={size}
      onChange={onChange}
      options={sizes.map((one) => ({ value: one, label: kit.sizeName(one), picture: <kit.SizePicture size={one} /> }))}
    >
      {lacksSome && <small class="size-note soft">{t`With more pairs in the deck, there are larger cards too.`}</small>}
    </Choice>
  );
}
