import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dealFrom, onPaper } from '../../decks/cards.ts';
import { openPools } from '../../decks/pools.ts';
import { resolveDeck } from '../../decks/resolve.ts';
import { MOST_SEATS } from '../../games/game.ts';
import { games } from '../../games/index.ts';
import type { Game, Kit, Paper } from '../../games/kit.ts';
import { loadKits } from '../../games/load-kits.ts';
import { language } from '../../language/language.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { loadFaces } from '../../decks/faces.ts';
import { Page } from '../Page.tsx';
import { linkTo, replaceRoute, type Route } from '../route.ts';
import { badValueText, readQuery } from '../set-up/read-link.ts';
import { Audience, countPlayers } from './Audience.tsx';
import { FormatChoice } from './FormatChoice.tsx';
import { type Leaf, leavesToCut, leavesToTick } from './leaves.tsx';
import { NewDeckLink } from './NewDeckLink.tsx';
import { NoSoundNote } from './NoSoundNote.tsx';
import './print.css';
import { PrintCardSet } from './PrintCardSet.tsx';
import { type Format, Sheets, usualFormat } from './Sheets.tsx';
import { pencilText, setsText, Summary } from './Summary.tsx';
import { useDeck } from './use-deck.ts';

interface PrintProps {
  game: Game;
  kit: Kit;
  paper: Paper;
  /** The choice of game, which comes first. */
  children: ComponentChildren;
}

function Print({ game, kit, paper, children }: PrintProps): VNode {
  const [chosenSizes, setChosenSizes] = useState<Record<string, string>>({});
  const [shuffles, setShuffles] = useState(0);
  const [wantsPencil, setWantsPencil] = useState(false);
  const [isLarge, setLarge] = useState(false);
  const [classSize, setClassSize] = useState<string>();
  const [format, setFormat] = useState<Format>(usualFormat);
  const wantedSize = chosenSizes[game.id] ?? setting('choices')[game.id]?.size;
  const { decks, deck, sizes = [] } = useDeck(game, kit) ?? {};
  const size = [wantedSize, game.defaultSize].find((one) => sizes.includes(one!)) ?? sizes.at(-1);
  const players = countPlayers(classSize);
  const sets = Math.ceil((players ?? 1) / MOST_SEATS);
  const pencil = wantsPencil && paper.pencil;

  const leaves = useLoaded(async (): Promise<Leaf[] | undefined> => {
    if (pencil) return leavesToTick(game, pencil, players ?? 1, isLarge);
    if (!deck || !size) return undefined;
    const [whole, count] = [await resolveDeck(deck.value), kit.rules.countFaces?.(size) ?? 0];
    const faces = await loadFaces((whole && dealFrom(onPaper(whole), count, `print/${shuffles}`)) ?? {}, count);
    return leavesToCut(
      { game, piles: paper.piles(size, faces), rules: paper.rules(size), credit: kit.credit() },
      sets,
      isLarge,
    );
  }, [game, pencil, size, players, deck, shuffles, isLarge, language.value]);

  return (
    <div class="print-panels">
      <div class="section panel">
        {children}
        {paper.pencil && (
          <Choice
            title={t({ message: 'Cards', context: 'on paper' })}
            look="pills"
            value={wantsPencil}
            onChange={setWantsPencil}
            options={[
              { value: false, label: t`To cut out` },
              { value: true, label: t`To tick, with a worksheet` },
            ]}
          />
        )}
        {paper.hasSizes && size && (
          <Choice
            title={kit.sizeTitle()}
            look="tiles"
            value={size}
            onChange={(next) => setChosenSizes({ ...chosenSizes, [game.id]: next })}
            options={sizes.map((one) => ({
              value: one,
              label: kit.sizeName(one),
              picture: <kit.SizePicture size={one} />,
            }))}
          />
        )}
        {kit.rules.countFaces && decks && (
          <Choice
            title={t`Deck`}
            look="pills"
            options={decks}
            value={deck!.value}
            onChange={(id) => changeSetting('deck', id)}
          >
            <NewDeckLink game={game.id} />
          </Choice>
        )}
        {kit.rules.countFaces && deck && (
          <a class="button" href={linkTo('print/deck', { deck: deck.value })}>{t`The whole deck, or a test`}</a>
        )}
        {kit.rules.countFaces && deck?.mostOnPaper !== undefined && <NoSoundNote />}
        {deck && !size && (
          <p
            class="problem"
            role="alert"
          >{t`“${{ name: deck.label }}” has too few pairs for ${{ table: game.name() }}.`}</p>
        )}
        <Audience classSize={classSize} onChange={setClassSize} />
        <Switch label={t`Large, for poor eyes and stiff fingers`} on={isLarge} onChange={setLarge} />
        <FormatChoice format={format} onChange={setFormat} />
      </div>
      <div class="print-desk">
        <Summary
          text={leaves && (pencil ? pencilText(players ?? 1, leaves.length) : setsText(sets, leaves.length))}
          isReady={!!leaves && !!players}
          needsThickPaper={!pencil}
        />
        {leaves && <Sheets leaves={leaves} format={format} />}
        {kit.rules.countFaces && leaves && (
          <button type="button" class="button" onClick={() => setShuffles(shuffles + 1)}>
            <Icon name="restart" />
            {deck?.isPictures ? t`Other pictures` : t`Other words`}
          </button>
        )}
      </div>
    </div>
  );
}

export async function open({ query }: Route): Promise<VNode> {
  const kits = await loadKits();
  const printable = games.filter(({ id }) => kits[id]!.loadPaper);
  const asked = query.get('game') ?? '';
  // A game's extra tables use its paper.
  const found = printable.find((one) => [one, ...(one.extras ?? [])].some(({ id }) => id === asked.toLowerCase()));
  const game = found ?? printable[0]!;
  const kit = kits[game.id]!;
  const paper = await kit.loadPaper!();
  const ids = printable.map(({ id }) => id);
  const link = readQuery(game, new URLSearchParams([...query].filter(([key]) => key !== 'game')));
  const problems = found || !asked ? ('pile' in paper ? link.problems : []) : [badValueText('game', asked, ids)];
  if (link.deck && (await resolveDeck(link.deck))) changeSetting('deck', link.deck);
  const gameChoice = (
    <>
      {problems.length > 0 && (
        <p class="problem" role="alert">
          {problems.join(' ')}
        </p>
      )}
      <Choice
        title={t`Game`}
        look="pills"
        value={game.id}
        onChange={(id) => replaceRoute(linkTo('print', { game: id }))}
        options={printable.map((one) => ({ value: one.id, label: one.name() }))}
      />
    </>
  );
  const wanted = { ...link, size: query.has(game.sizeKey) ? link.size : undefined };
  return (
    <Page title={t`Print cards`} class="print">
      {'pile' in paper ? (
        <PrintCardSet key={String(query)} {...{ game, kit, paper }} shelf={await openPools()} asked={wanted}>
          {gameChoice}
        </PrintCardSet>
      ) : (
        <Print {...{ game, kit, paper }}>{gameChoice}</Print>
      )}
    </Page>
  );
}
