import { t } from '@lingui/core/macro';
import robot from 'picture:robot';
import sun from 'picture:sun';
import type { VNode } from 'preact';
import { games } from '../../games/index.ts';
import type { Kit } from '../../games/kit.ts';
import { loadKits } from '../../games/load-kits.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { stickersOf } from '../../rewards/stickers.ts';
import { gameTally, type Tally } from '../../rewards/tally.ts';
import { players } from '../../storage/shelves.ts';
import { Choice, type Option } from '../../ui/Choice.tsx';
import { SmallCover } from '../parts/SmallCover.tsx';
import { Page, Section } from '../Page.tsx';
import { playerAsked } from '../people/asked.ts';
import { PlayerChoice } from '../people/PlayerChoice.tsx';
import { readTally } from '../../commands/read-tally.ts';
import { useStored } from '../use-stored.ts';
import { linkTo, replaceRoute, type Route } from '../route.ts';
import './album.css';
import { Calendar } from './Calendar.tsx';
import { Ladder } from './Ladder.tsx';
import { Stickers } from './Stickers.tsx';

interface AlbumPage extends Option<string> {
  show(tally: Tally): VNode;
}

function pagesOf(player: string, kits: Record<string, Kit>): AlbumPage[] {
  const picture = (url: string): VNode => <img src={url} alt="" />;
  const collections = games.flatMap((game): AlbumPage[] => {
    const { Collection } = kits[game.id]!;
    if (!Collection) return [];
    const show = (tally: Tally): VNode => (
      <Section title={game.name()}>
        <Collection prizes={gameTally(tally, game.id).prizes} />
      </Section>
    );
    return [{ value: game.id, label: game.name(), picture: <SmallCover game={game} />, show }];
  });
  return [
    {
      value: 'stickers',
      label: t`Stickers`,
      picture: picture(pictureUrl('butterfly')),
      show: (tally) => <Stickers stickers={stickersOf(tally, players.get(player)?.showStars ?? true)} />,
    },
    ...collections,
    {
      value: 'ladders',
      label: t({ message: 'Ladders', comment: 'Each game’s ladder of ever stronger bots' }),
      picture: picture(robot),
      show: (tally) => (
        <div class="ladders">
          {games.map((game) => game.ladder && <Ladder game={game} kit={kits[game.id]!} tally={tally} />)}
        </div>
      ),
    },
    { value: 'days', label: t`Deal of the day`, picture: picture(sun), show: (tally) => <Calendar tally={tally} /> },
  ];
}

function Album({ player, asked, kits }: { player: string; asked: string | null; kits: Record<string, Kit> }): VNode {
  const tally = useStored(() => readTally(player), [player]);
  const pages = pagesOf(player, kits);
  const page = pages.find(({ value }) => value === asked) ?? pages[0]!;
  const go = (part: Record<string, string>): void =>
    replaceRoute(linkTo('album', { player, page: page.value, ...part }));
  return (
    <Page title={t`Album`} class="album" tools={<PlayerChoice player={player} onChange={(id) => go({ player: id })} />}>
      <Choice
        title={t`Album`}
        hideTitle
        look="tiles"
        value={page.value}
        onChange={(value) => go({ page: value })}
        options={pages}
      />
      {tally && page.show(tally)}
    </Page>
  );
}

export async function open({ query }: Route): Promise<VNode> {
  return <Album player={playerAsked(query)} asked={query.get('page')} kits={await loadKits()} />;
}
