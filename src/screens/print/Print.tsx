import { plural, t } from '@lingui/core/macro';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_SEATS } from '../../games/game.ts';
import { games } from '../../games/index.ts';
import type { Game, Kit, Paper } from '../../games/kit.ts';
import { language } from '../../language/language.ts';
import { setting } from '../../storage/settings.ts';
import { decks } from '../../storage/shelves.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { dealFaces, loadFaces } from '../faces.ts';
import { Page } from '../Page.tsx';
import { loadKits } from '../results/use-results.ts';
import { linkTo, replaceRoute, type Route } from '../route.ts';
import { DeckChoice } from '../set-up/DeckChoice.tsx';
import { Audience, countPlayers } from './Audience.tsx';
import { type Leaf, leavesToCut, leavesToTick } from './leaves.tsx';
import './print.css';
import { type Format, FORMATS, Sheets } from './Sheets.tsx';

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)\b/i;

interface PrintProps {
  /** The games that have paper. */
  printable: Game[];
  game: Game;
  kit: Kit;
  paper: Paper;
  /** What the link asked for, if there is no such game. */
  unknownGame?: string;
}

function summary(sets: number, seats: number, pages: number): string {
  return t`${plural(sets, { one: `# set for up to ${seats} players`, other: `# sets for up to ${seats} players each` })}: ${plural(pages, { one: '# page', other: '# pages' })}.`;
}

function pencilSummary(players: number, pages: number): string {
  return t`${plural(players, { one: '# card', other: '# cards' })} and a worksheet: ${plural(pages, { one: '# page', other: '# pages' })}.`;
}

function Print({ printable, game, kit, paper, unknownGame }: PrintProps): VNode {
  const [sizes, setSizes] = useState<Record<string, string>>({});
  const [shuffles, setShuffles] = useState(0);
  const [wantsPencil, setWantsPencil] = useState(false);
  const [classSize, setClassSize] = useState<string>();
  const [format, setFormat] = useState<Format>(LETTER_COUNTRIES.test(navigator.language) ? 'Letter' : 'A4');
  const wantedSize = sizes[game.id] ?? setting('choices')[game.id]?.size;
  const size = game.sizes.find((known) => known === wantedSize) ?? game.defaultSize;
  const deck = setting('deck');
  const players = countPlayers(classSize);
  const sets = Math.ceil((players ?? 1) / MOST_SEATS);
  const pencil = wantsPencil && paper.pencil;

  const leaves = useLoaded(async (): Promise<Leaf[]> => {
    if (pencil) return leavesToTick(game, pencil, players ?? 1);
    const faces = await loadFaces(dealFaces(deck, kit.rules.countFaces?.(size) ?? 0, `print/${shuffles}`));
    return leavesToCut({ game, piles: paper.piles(size, faces), rules: paper.rules(size), credit: kit.credit() }, sets);
  }, [game, pencil, size, players, deck, decks.get(deck), shuffles, language.value]);

  return (
    <Page title={t`Print cards`} class="print">
      <div class="print-panels">
        <div class="section panel">
          {unknownGame && (
            <p class="problem" role="alert">
              {t`The link says “${{ key: 'game' }}=${{ value: unknownGame.slice(0, 40) }}”, which makes no sense here. It can be: ${{ allowed: printable.map(({ id }) => id).join(', ') }}.`}
            </p>
          )}
          <Choice
            title={t`Game`}
            look="pills"
            value={game.id}
            onChange={(id) => replaceRoute(linkTo('print', { game: id }))}
            options={printable.map((one) => ({ value: one.id, label: one.name() }))}
          />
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
          {paper.hasSizes && (
            <Choice
              title={kit.sizeTitle()}
              look="tiles"
              value={size}
              onChange={(next) => setSizes({ ...sizes, [game.id]: next })}
              options={game.sizes.map((one) => ({
                value: one,
                label: kit.sizeName(one),
                picture: <kit.SizePicture size={one} />,
              }))}
            />
          )}
          {kit.rules.countFaces && <DeckChoice />}
          <Audience classSize={classSize} onChange={setClassSize} />
          <Choice
            title={t`Paper`}
            look="pills"
            value={format}
            onChange={setFormat}
            options={FORMATS.map((one) => ({ value: one, label: one }))}
          />
        </div>
        <div class="print-desk">
          <div class="print-start panel">
            <div>
              <p class="row-title" role="status">
                {leaves &&
                  (pencil ? pencilSummary(players ?? 1, leaves.length) : summary(sets, MOST_SEATS, leaves.length))}
              </p>
              {!pencil && (
                <small class="soft">{t`Print on one side of thick paper, so that nothing shows through.`}</small>
              )}
            </div>
            <button type="button" class="button honey big" disabled={!leaves || !players} onClick={() => print()}>
              <img src={printer} alt="" />
              {t({ message: 'Print', comment: 'A button' })}
            </button>
          </div>
          {leaves && <Sheets leaves={leaves} format={format} />}
          {kit.rules.countFaces && (
            <button type="button" class="button" onClick={() => setShuffles(shuffles + 1)}>
              <Icon name="restart" />
              {t`Other pictures`}
            </button>
          )}
        </div>
      </div>
    </Page>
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
  return <Print {...{ printable, game, kit }} paper={await kit.loadPaper!()} unknownGame={found ? undefined : asked} />;
}
