import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { countText } from '../../decks/deck.ts';
import { holdUpdates } from '../../device/offline.ts';
import { gameById } from '../../games/index.ts';
import { addDeck, type Novelty, noveltyOf } from '../../sending/add-deck.ts';
import type { SentDeck } from '../../sending/decks.ts';
import { lessonId } from '../../sending/lessons.ts';
import { urlOf } from '../../storage/media.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { EntryCards } from '../deck-parts/EntryCards.tsx';
import { noRoomText } from '../deck-parts/photo-problem.ts';
import { noRoomForSounds } from '../deck-parts/sound-problem.ts';
import { InSafari } from '../links/InSafari.tsx';
import { linkTo } from '../route.ts';
import { loadGameText, type OfferProps } from './offer.ts';

const NOTES = {
  same: msg`You have this deck already.`,
  update: msg`This updates your deck. Your progress stays.`,
  older: msg`You have a newer version of this deck, and it stays as it is.`,
  unordered: msg`You have another version of this deck. Replace it with the one that was sent? Your progress stays.`,
} satisfies Partial<Record<Novelty, unknown>>;

/** To its game's set-up, or with none to the deck's page. */
function linkOnward({ deck, lesson }: SentDeck): string {
  if (!lesson) return linkTo('decks', { deck: deck.id });
  const { game, size, open, deal } = lesson.dealt;
  const { path, sizeKey } = gameById(game)!;
  const query = { [sizeKey]: size, cards: open ? 'open' : undefined, deal };
  return linkTo(path, { with: deck.id, lesson: lessonId(lesson.dealt), ...query });
}

interface DeckOfferProps extends OfferProps {
  sent: SentDeck;
  onAdded(onward: string): void;
}

export function DeckOffer({ sent, isByLink, onAdded, onClose }: DeckOfferProps): VNode | null {
  const { deck, own, lesson } = sent;
  const loaded = useLoaded(() => {
    // The photos are not stored yet.
    own?.media.forEach(urlOf);
    return Promise.all([noveltyOf(sent), lesson && loadGameText(lesson.dealt)]);
  }, []);
  const [isAsking, setAsking] = useState(false);
  const [problem, setProblem] = useState<string>();
  const adding = useRef<Promise<void>>(undefined);
  useLayoutEffect(holdUpdates, []);
  if (!loaded) return null;
  const [novelty, gameText] = loaded;

  function add(keepsOurs: boolean): void {
    adding.current ??= addDeck(sent, { keepsOurs }).then(
      () => onAdded(linkOnward(sent)),
      () => {
        adding.current = undefined;
        setAsking(false);
        setProblem(own?.media.some(({ blob }) => blob.type.startsWith('image/')) ? noRoomText() : noRoomForSounds());
      },
    );
  }
  const addOrAsk = async (): Promise<void> => ((await noveltyOf(sent)) === 'unordered' ? setAsking(true) : add(false));

  if (isAsking) {
    return (
      <Dialog key="question" title={deck.name} hasCloseButton onClose={() => setAsking(false)}>
        <p>{t(NOTES.unordered)}</p>
        <div class="buttons">
          <button type="button" class="button" onClick={() => add(true)}>{t`Keep mine`}</button>
          <button type="button" class="button" onClick={() => add(false)}>{t`Replace`}</button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={deck.name} class="deck-offer" hasCloseButton onClose={onClose}>
      {isByLink && <InSafari />}
      <p class="soft">{countText(deck.entries.length)}</p>
      <EntryCards entries={deck.entries} isPictures={deck.isPictures} isPreview />
      {gameText && <p>{t`With a game: ${gameText}`}</p>}
      {own && novelty !== 'new' && novelty !== 'unordered' && <p>{t(NOTES[novelty])}</p>}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="button" class="button honey big" onClick={addOrAsk}>
        {t`Add deck`}
      </button>
    </Dialog>
  );
}
