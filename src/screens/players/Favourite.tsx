import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { gameById, games } from '../../games/index.ts';
import { sizesFilled } from '../../games/sizes.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { loadDeckOptions } from '../deck-parts/options.tsx';
import { Menu } from '../../ui/Picker.tsx';
import { favouriteOf } from '../../commands/gentle.ts';
import type { DraftProps } from './draft-props.ts';

/** The game, size and deck that a gentle player's Play on Home deals at once. */
export function Favourite({ draft: { favourite }, change }: DraftProps): VNode {
  const game = gameById(favourite?.game ?? '');
  const loaded = useLoaded(async () => {
    if (!game) return undefined;
    const [kit, decks] = await Promise.all([game.load(), loadDeckOptions(favourite!.deck, game)]);
    return { game, kit, decks };
  }, [game]);

  function sizeAndDeck({ game, kit, decks }: NonNullable<typeof loaded>, own: NonNullable<typeof favourite>): VNode {
    const { countFaces } = kit.rules;
    const sizesFor = (deck: string): string[] => {
      const most = decks.find(({ value }) => value === deck)?.mostGroups ?? Infinity;
      return sizesFilled(game, kit, most, deck);
    };
    const chooseDeck = (deck: string): void =>
      change({
        favourite: { ...own, deck, size: sizesFor(deck).includes(own.size) ? own.size : sizesFor(deck).at(-1)! },
      });
    return (
      <>
        <Menu
          title={kit.sizeTitle()}
          value={own.size}
          onChange={(size) => change({ favourite: { ...own, size } })}
          options={sizesFor(own.deck).map((size) => ({ value: size, label: kit.sizeName(size) }))}
        />
        {countFaces && (
          <Menu
            title={t`Cards`}
            value={own.deck}
            onChange={chooseDeck}
            options={decks.filter(({ value }) => sizesFor(value).length)}
          />
        )}
      </>
    );
  }

  return (
    <fieldset>
      <legend class="row-title">
        {t({ message: 'One tap from Home starts', comment: 'Above a choice of game, size and deck' })}
      </legend>
      <div class="choice-row">
        <Menu
          title={t`Game`}
          value={game?.id ?? ''}
          onChange={(id) => change({ favourite: id ? favouriteOf(gameById(id)!, favourite?.deck) : undefined })}
          options={[...games.map(({ id, name }) => ({ value: id, label: name() })), { value: '', label: '–' }]}
        />
        {favourite && loaded && loaded.game === game && sizeAndDeck(loaded, favourite)}
      </div>
    </fieldset>
  );
}
