import { t } from '@lingui/core/macro';
import megaphone from 'picture:megaphone';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadFaces } from '../../decks/faces.ts';
import { type CardSet, dealFor, keepPool, poolId, poolsOf } from '../../decks/pools.ts';
import type { CardSetPaper, Game, Kit } from '../../games/kit.ts';
import { callsRoom, groupsIn, sizeAmong } from '../../games/sizes.ts';
import { language } from '../../language/language.ts';
import { freshDeal } from '../../session/deal.ts';
import type { Pool } from '../../storage/pool-format.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import type { Shelf } from '../../storage/shelf.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { linkTo, pushRoute } from '../route.ts';
import { fitted } from '../set-up/called-side.ts';
import { OptionChoices } from '../set-up/OptionChoices.tsx';
import { PoolChoice } from '../set-up/PoolChoice.tsx';
import type { Asked } from '../set-up/read-link.ts';
import { SizeChoice } from '../set-up/SizeChoice.tsx';
import { countPlayers, HeadCount } from './Audience.tsx';
import { FormatChoice } from './FormatChoice.tsx';
import { lastClassSize } from './class-size.ts';
import { leavesOfCards } from './leaves.tsx';
import { NewDeckLink } from './NewDeckLink.tsx';
import { Sheets, usualFormat } from './Sheets.tsx';
import { cardsText, Summary } from './Summary.tsx';
import { useDeck } from './use-deck.ts';

interface PrintCardSetProps {
  game: Game;
  kit: Kit;
  paper: CardSetPaper;
  shelf: Shelf<Pool>;
  /** What the link asks for. */
  asked: Partial<Asked>;
  /** The choice of game, which comes first. */
  children: ComponentChildren;
}

/** Numbered cards for a room. Printing keeps their pool, so that the caller knows them next week. */
export function PrintCardSet({ game, kit, paper, shelf, asked, children }: PrintCardSetProps): VNode {
  const [wanted, setWanted] = useState({
    size: asked.size ?? setting('choices')[game.id]?.size ?? game.defaultSize,
    deal: asked.deal ?? freshDeal(),
    options: asked.options,
    /** Of kept cards, which may have outlived it. */
    deck: asked.deck,
  });
  const [typed, setTyped] = useState(lastClassSize);
  const [perPage, setPerPage] = useState<1 | 2 | 4>(4);
  const [format, setFormat] = useState(usualFormat);
  const { decks, deck } = useDeck(game, kit) ?? {};
  const [sizes, fitting] = fitted(game, kit, deck, wanted.options);
  const { deal } = wanted;
  const count = countPlayers(typed, paper.mostCards);
  const filled = sizes.length ? sizeAmong(kit, sizes, wanted.size) : undefined;
  const pool = shelf.get(poolId(deal, wanted.size, wanted.deck)) ?? shelf.get(poolId(deal, filled ?? '', deck?.value));
  const [size, options] = pool ? [pool.size, pool.options] : [filled, fitting];

  const printed = useLoaded(async () => {
    if (!size || !deck) return undefined;
    const cards = pool ?? (await dealFor(game, kit.rules, deck.value, { size, deal, options }));
    const setup = { size, deal, options, groups: cards.entries?.length };
    const faces = await loadFaces(cards, groupsIn(kit.rules, setup));
    const set: CardSet = { ...setup, deck: cards.deck, entries: cards.entries };
    return {
      set,
      leaves: leavesOfCards([game.name(), cards.deck?.name], paper.pile({ setup, faces }, count ?? 1, perPage)),
    };
  }, [pool?.id, deck, size, deal, JSON.stringify(options), count, perPage, language.value]);

  const keep = async (): Promise<void> => printed && keepPool(game, printed.set);
  // The browser's own menu prints too.
  useLayoutEffect(() => {
    addEventListener('beforeprint', keep);
    return () => removeEventListener('beforeprint', keep);
  }, [printed]);

  /** Other cards must not carry the code of any that have been handed out. */
  function change(part: Partial<typeof wanted>): void {
    setWanted({ ...wanted, deck: undefined, ...(pool && { deal: freshDeal() }), ...part });
  }

  function changeDeck(id: string): void {
    changeSetting('deck', id);
    change({});
  }

  async function call(): Promise<void> {
    const { size, deal, deck } = printed!.set;
    await keep();
    pushRoute(linkTo(game.extras!.find(callsRoom)!.path, { with: deck!.id, [game.sizeKey]: size, deal }));
  }

  return (
    <div class="print-panels">
      <div class="section panel">
        {children}
        <HeadCount typed={typed} most={paper.mostCards} onChange={setTyped} />
        {decks && (
          <Choice
            title={t`Deck`}
            look="pills"
            options={decks}
            value={pool?.deck!.id ?? deck!.value}
            onChange={changeDeck}
          >
            <NewDeckLink game={game.id} />
          </Choice>
        )}
        {deck && !size && (
          <p class="problem" role="alert">
            {t`“${{ name: deck.label }}” has too few pairs for ${{ table: game.name() }}.`}
          </p>
        )}
        {size && (
          <SizeChoice
            {...{ game, kit, size }}
            sizes={sizes.includes(size) ? sizes : [size]}
            onChange={(size) => change({ size })}
          />
        )}
        <OptionChoices
          {...{ game, kit, options }}
          example={deck?.example}
          isForPaper
          onChange={(options) => change({ options })}
        />
        <Choice
          title={t`Cards to a page`}
          look="pills"
          value={perPage}
          onChange={setPerPage}
          options={([1, 2, 4] as const).map((value) => ({ value, label: String(value) }))}
        />
        <FormatChoice format={format} onChange={setFormat} />
        <PoolChoice
          kit={kit}
          pools={poolsOf(shelf, game)}
          chosen={pool}
          onChange={(next) =>
            change(next ? { deal: next.deal, size: next.size, deck: next.deck!.id } : { deal: freshDeal() })
          }
        />
      </div>
      <div class="print-desk">
        <Summary
          text={printed && cardsText(count ?? 1, printed.leaves.length)}
          isReady={!!printed && !!count}
          onPrint={keep}
        />
        {printed && <Sheets leaves={printed.leaves} format={format} />}
        {printed && (
          <div class="buttons">
            <button type="button" class="button" onClick={() => change({ deal: freshDeal() })}>
              <Icon name="restart" />
              {t`New cards`}
            </button>
            <button type="button" class="button" onClick={call}>
              <img src={megaphone} alt="" />
              {t`Call these cards`}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
