import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { mostGroupsIn } from '../../decks/cards.ts';
import type { Deck } from '../../decks/deck.ts';
import { resolveDeck } from '../../decks/resolve.ts';
import type { Kit } from '../../games/kit.ts';
import { packDeck } from '../../sending/decks.ts';
import { lessonId } from '../../sending/lessons.ts';
import { FAR_CODE } from '../../sending/link.ts';
import type { Dealt } from '../../sending/packing.ts';
import { beginSheet, discardEmptySheet, lessonUnderWay } from '../../sending/sheets.ts';
import { freshDeal } from '../../session/deal.ts';
import { photoOf } from '../../storage/sides.ts';
import { openCardsGame } from '../../study/from-games.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { linkTo } from '../route.ts';
import { sizeAmong, sizesFilled } from '../../games/sizes.ts';
import { Parcel } from './Parcel.tsx';
import { useWrapped } from './use-wrapped.ts';
import { wrap, type Wrapped } from './wrap.ts';

interface SendDialogProps {
  deck: Deck;
  kit: Kit;
  /** Those that the deck can fill. */
  sizes: string[];
  first: Dealt;
  /** It goes by itself, unless somebody asks for a game. */
  isPresent: boolean;
  onClose(): void;
}

function SendDialog({ deck, kit, sizes, first, isPresent, onClose }: SendDialogProps): VNode {
  const [dealt, setDealt] = useState(first);
  const [hasGame, setHasGame] = useState(sizes.length > 0 && !isPresent);
  const [sheet, setSheet] = useState('');
  const begun = useRef<string | null>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  /** The link on show has its sheet. One that was begun for an earlier choice, and is still empty, goes. */
  async function offer(): Promise<Wrapped> {
    if (begun.current) await discardEmptySheet(begun.current);
    const { cards, name = '', isNew } = hasGame ? await beginSheet(deck, dealt) : {};
    begun.current = isNew ? lessonId(dealt) : null;
    setSheet(name);
    return wrap(await packDeck(deck, cards && { dealt, cards }), deck.name);
  }
  const offered = useWrapped(() => (queue.current = queue.current.then(offer)) as Promise<Wrapped>, [dealt, hasGame]);

  /** Another deal is another lesson, with a sheet of its own. This one's stays. */
  function beginAnother(): void {
    queue.current = queue.current.then(() => (begun.current = null));
    setDealt({ ...dealt, deal: freshDeal() });
  }

  return (
    <Parcel title={deck.name} {...offered} longestCode={FAR_CODE} isPresent={isPresent && !hasGame} onClose={onClose}>
      {isPresent && !hasGame && (
        <p>
          {t`The file holds the whole deck. Whoever gets it opens it in Card Den, under Decks, “Receive a deck”.`}{' '}
          {t`Its name ends in .txt, but the photos and voices are inside.`}
        </p>
      )}
      {sizes.length > 0 && (
        <Switch
          label={t`Send a game with it`}
          hint={t`Everybody gets the same deal.`}
          on={hasGame}
          onChange={setHasGame}
        />
      )}
      {hasGame && (
        <>
          <Choice
            title={kit.sizeTitle()}
            look="pills"
            hideTitle
            value={dealt.size}
            onChange={(size) => setDealt({ ...dealt, size })}
            options={sizes.map((size) => ({ value: size, label: kit.sizeName(size) }))}
          />
          <Switch label={t`Face-up cards`} on={!!dealt.open} onChange={(open) => setDealt({ ...dealt, open })} />
          <p role="status">{sheet && t`Results go on the sheet “${sheet}”.`}</p>
          <div class="buttons">
            <a class="button" href={linkTo('class', { sheet: lessonId(dealt) })} onClick={onClose}>
              {t`Collect the results`}
            </a>
            <button type="button" class="button" onClick={beginAnother}>{t`For another class`}</button>
          </div>
        </>
      )}
    </Parcel>
  );
}

function hasPhotosAndVoices({ entries }: Deck): boolean {
  const sides = entries.flatMap((entry) => entry.sides);
  return sides.some(photoOf) && sides.some(({ sound }) => sound);
}

export async function openSendDialog(id: string, lesson: Dealt | undefined, onClose: () => void): Promise<VNode> {
  const game = openCardsGame;
  const [deck, kit] = await Promise.all([resolveDeck(id), game.load()]);
  if (!deck) return <p class="problem" role="alert">{t`This deck is no longer on this device.`}</p>;
  const filled = sizesFilled(game, kit, mostGroupsIn(deck));
  // A lesson has its own cards, however the deck has shrunk.
  const sizes = game.sizes.filter((one) => filled.includes(one) || one === lesson?.size);
  // Open cards ask what a pupil knows, which takes unlike twins.
  const usual = { deal: freshDeal(), size: game.defaultSize, open: !deck.isPictures };
  const { deal, size, open } = lesson ?? (await lessonUnderWay(deck)) ?? usual;
  const first = { game: game.id, deal, size: sizeAmong(kit, sizes, size), open };
  const isPresent = !lesson && !!deck.isOwn && (!!deck.isPictures || hasPhotosAndVoices(deck));
  return <SendDialog {...{ deck, kit, sizes, first, isPresent, onClose }} />;
}
