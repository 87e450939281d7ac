import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PHOTO, picturesOf } from '../../decks/entry.ts';
import { holdUpdates } from '../../device/offline.ts';
import { gameById } from '../../games/index.ts';
import type { Face } from '../../pictures/pictures.ts';
import { addDeck, type Novelty, noveltyOf, type SentDeck } from '../../sending/decks.ts';
import { lessonId } from '../../sending/lessons.ts';
import type { Dealt } from '../../sending/packing.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { type AnyDeck, countText, loadAnyDeck } from '../../decks/any-deck.ts';
import { EntryCards } from '../decks/EntryCards.tsx';
import { faceOfEntry, loadPlainFaces } from '../../decks/faces.ts';
import { InSafari } from '../links/InSafari.tsx';
import { linkTo } from '../route.ts';
import { loadGameText, type OfferProps, wayOn } from './offer.ts';

const MOST_SHOWN = 100;

const NOTES = {
  same: msg`You have this deck already.`,
  update: msg`This updates your deck. Your progress stays.`,
  edited: msg`This deck was edited here. Replace your changes with the deck that was sent? Your progress stays.`,
} satisfies Partial<Record<Novelty, unknown>>;

/** The photos are not stored yet, so they come from the deck itself. */
async function loadPreview({ id, own }: SentDeck): Promise<{ shown: AnyDeck; faces: Face[] }> {
  const photos = new Map(own?.photos.map((photo) => [PHOTO + photo.id, { name: photo.name, url: photo.image }]));
  const shown = own ? { id, ...own, faces: [...photos.keys()] } : (await loadAnyDeck(id))!;
  const entries = shown.entries?.slice(0, MOST_SHOWN);
  const names = entries ? picturesOf(entries) : shown.faces.slice(0, MOST_SHOWN);
  const known = await loadPlainFaces({ faces: names });
  const pictures = new Map(names.map((name, place): [string, Face] => [name, photos.get(name) ?? known[place]!]));
  return { shown, faces: entries?.map((entry) => faceOfEntry(entry, pictures)) ?? [...pictures.values()] };
}

function setUpLink(deck: string, dealt: Dealt): string {
  const { path, sizeKey } = gameById(dealt.game)!;
  const { size, open, deal } = dealt;
  return linkTo(path, { with: deck, lesson: lessonId(dealt), [sizeKey]: size, cards: open ? 'open' : undefined, deal });
}

export function DeckOffer({
  deck,
  dealt,
  isByLink,
  onClose,
}: OfferProps & { deck: SentDeck; dealt?: Dealt }): VNode | null {
  const loaded = useLoaded(() => Promise.all([loadPreview(deck), noveltyOf(deck), dealt && loadGameText(dealt)]), []);
  const [isAsking, setAsking] = useState(false);
  useLayoutEffect(holdUpdates, []);
  if (!loaded) return null;
  const [{ shown, faces }, novelty, gameText] = loaded;

  const goOn = (): void => wayOn(isByLink)(dealt ? setUpLink(deck.id, dealt) : linkTo('decks', { deck: deck.id }));
  const add = (): Promise<void> => addDeck(deck).then(goOn);
  const addOrAsk = async (): Promise<void> => ((await noveltyOf(deck)) === 'edited' ? setAsking(true) : add());

  if (isAsking) {
    return (
      <Dialog key="question" title={shown.name} hasCloseButton onClose={() => setAsking(false)}>
        <p>{t(NOTES.edited)}</p>
        <div class="buttons">
          <button type="button" class="button" onClick={goOn}>{t`Keep mine`}</button>
          <button type="button" class="button" onClick={add}>{t`Replace`}</button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={shown.name} class="deck-offer" hasCloseButton onClose={onClose}>
      {isByLink && <InSafari />}
      <p class="soft">{countText(shown)}</p>
      <EntryCards label={shown.name} faces={faces} />
      {gameText && <p>{t`With a game: ${gameText}`}</p>}
      {(novelty === 'update' || (novelty === 'same' && deck.own)) && <p>{t(NOTES[novelty])}</p>}
      <button type="button" class="button honey big" onClick={addOrAsk}>
        {t`Add deck`}
      </button>
    </Dialog>
  );
}
