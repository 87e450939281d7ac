import type { Setup } from '../../games/game.ts';
import type { Game, Kit } from '../../games/kit.ts';
import { sizesFilled } from '../../games/sizes.ts';
import type { DeckOption } from '../deck-parts/options.tsx';

type Options = Setup['options'];

/**
 * The sizes that a deck can fill with these options. Long texts can be called but fit no square, so where they leave
 * no size at all, the options change to call the other side.
 */
export function fitted(game: Game, kit: Kit, deck: DeckOption | undefined, wanted: Options): [string[], Options] {
  const sizesWith = (options: Options): string[] => {
    const most = deck?.mostOnCards?.[game.sideOnCards!({ options })] ?? deck?.mostGroups ?? Infinity;
    return sizesFilled(game, kit, most, deck?.value);
  };
  const others = Object.entries(game.options ?? {}).flatMap(([key, values]) =>
    values.map((value) => ({ ...wanted, [key]: value })),
  );
  const options = sizesWith(wanted).length ? wanted : (others.find((one) => sizesWith(one).length) ?? wanted);
  return [sizesWith(options), options];
}
