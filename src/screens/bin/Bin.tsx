import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../backup/refusal.ts';
import { JOIN } from '../../commands/join-players.ts';
import { restore } from '../../commands/restore.ts';
import { type Binned, daysLeft, deleteForGood, openBin } from '../../storage/bin.ts';
import { picturePair } from '../../decks/deck.ts';
import { loadPlainFaces } from '../../decks/faces.ts';
import { gameById } from '../../games/index.ts';
import { dotted } from '../../language/format.ts';
import type { Shelf } from '../../storage/shelf.ts';
import { players } from '../../storage/shelves.ts';
import { PHOTO } from '../../storage/sides.ts';
import { SmallCover } from '../parts/SmallCover.tsx';
import { Avatar } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Tile } from '../../ui/Tile.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Guarded } from '../lock/guard.tsx';
import { Page } from '../Page.tsx';
import { portraitOf } from '../people/portrait.ts';
import './bin.css';
import { kindText, labelText } from './labels.ts';

const nameOf = ({ label }: Binned): string => labelText(label, players.all);

function Picture({ of: { label, ownMedia } }: { of: Binned }): VNode {
  const { colour, game } = label;
  const picture = label.picture ?? (label.kind === 'deck' && ownMedia[0] ? PHOTO + ownMedia[0] : undefined);
  const entries = picture ? [picturePair('', { picture })] : [];
  const [face] = useLoaded(() => loadPlainFaces({ entries, isPictures: true }), []) ?? [];
  if (game) return <SmallCover game={gameById(game)!} />;
  return picture && colour ? <Avatar of={portraitOf({ picture, colour })} /> : <Tile picture={face?.url} />;
}

function DeleteDialog({ item, onClose }: { item: Binned; onClose(): void }): VNode {
  const name = nameOf(item);
  return (
    <Dialog title={t`Delete ${name} for good?`} onClose={onClose}>
      <div class="buttons">
        <button type="button" class="button honey" onClick={onClose}>
          {t`Keep`}
        </button>
        <button type="button" class="button" onClick={() => void deleteForGood(item).then(onClose)}>
          {t`Delete for good`}
        </button>
      </div>
    </Dialog>
  );
}

function Bin({ bin }: { bin: Shelf<Binned> }): VNode {
  const [doomed, setDoomed] = useState<Binned>();
  const [news, setNews] = useState<{ done?: string; problem?: string }>({});
  const items = bin.all.sort((one, other) => other.removedAt - one.removedAt);

  async function bringBack(item: Binned): Promise<void> {
    const name = nameOf(item);
    try {
      await restore(item);
      setNews({ done: item.label.kind === JOIN ? t`They are two players again.` : t`${name} is back.` });
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      setNews({ problem: t`${name} is still here: the device’s storage is full or out of reach.` });
    }
  }

  return (
    <Page title={t`Recently removed`} class="bin">
      <section class="section panel">
        <p class="soft">{t`What you remove can be brought back from Settings for 30 days.`}</p>
        <ul>
          {items.map((item) => (
            <li key={item.id}>
              <Picture of={item} />
              <p id={`binned-${item.id}`}>
                <b>
                  <bdi translate={false}>{nameOf(item)}</bdi>
                </b>{' '}
                <small class="soft">
                  {dotted(kindText(item.label), plural(daysLeft(item), { one: '# day left', other: '# days left' }))}
                </small>
              </p>
              <div class="buttons">
                <button
                  type="button"
                  class="button"
                  aria-describedby={`binned-${item.id}`}
                  onClick={() => void bringBack(item)}
                >
                  <Icon name="restart" />
                  {item.label.kind === JOIN ? t`Undo` : t`Bring back`}
                </button>
                {item.label.kind !== JOIN && (
                  <button
                    type="button"
                    class="button"
                    aria-describedby={`binned-${item.id}`}
                    onClick={() => setDoomed(item)}
                  >
                    <Icon name="bin" />
                    {t`Delete for good`}
                  </button>
                )}
              </div>
            </li>
          ))}
        </ul>
        <p role="status">{news.done ?? (!items.length && t`Nothing is waiting here.`)}</p>
        {news.problem && (
          <p class="problem" role="alert">
            {news.problem}
          </p>
        )}
      </section>
      {doomed && <DeleteDialog item={doomed} onClose={() => setDoomed(undefined)} />}
    </Page>
  );
}

export async function open(): Promise<VNode> {
  const bin = await openBin();
  return (
    <Guarded>
      <Bin bin={bin} />
    </Guarded>
  );
}
