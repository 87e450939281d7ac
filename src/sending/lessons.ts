import { cardsOf, dealFrom } from '../decks/cards.ts';
import type { Deck } from '../decks/deck.ts';
import { type Setup, UNTIL_TAP } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { digest } from '../games/random.ts';
import type { Lesson } from '../storage/class-formats.ts';
import type { Cards } from '../storage/formats.ts';
import { KINDS } from '../storage/kinds.ts';
import { edited } from '../storage/records.ts';
import { openShelf, type Shelf } from '../storage/shelf.ts';
import { PHOTO, photoOf } from '../storage/sides.ts';
import { BORROWED_NAME, type Unstamped } from '../storage/stamps.ts';
import type { Dealt } from './packing.ts';

/** A lesson is one deal that was sent to a class. It keeps its cards as sent, whatever becomes of the deck. */

export const openLessons = (): Promise<Shelf<Lesson>> => openShelf(KINDS.lessons);

export function lessonId({ deal, game, size, open }: Dealt): string {
  return [deal, game, size, ...(open ? ['open'] : [])].join('-');
}

/** Tells whether two devices dealt the same entries. A corrected spelling or another language does not change it. */
export function cardsDigest({ deck, entries = [] }: Cards): string {
  const names = entries.map(({ id, sides }) => (deck?.isPictures && photoOf(sides[0]) ? PHOTO + id : id));
  return digest(names.join(' ')).toString(36);
}

/** A hold that lasts until a tap allows every step that any other hold does, so a pupil's own need not travel. */
export function setupOf({ size, deal, open }: Dealt): Setup {
  return { size, deal, seats: [{}], first: 0, hold: UNTIL_TAP, open };
}

export async function countFaces({ game, size }: Dealt): Promise<number> {
  return (await gameById(game)!.loadRules()).countFaces?.(size) ?? 0;
}

/** What this copy of a deck deals for a lesson. Nothing if it cannot fill the table. */
export async function dealLesson(deck: Deck, dealt: Dealt): Promise<Required<Cards> | undefined> {
  return dealFrom(deck, await countFaces(dealt), dealt.deal);
}

/** The lesson's own cards, each as the deck now spells it. A lesson that is new here is dealt from the deck. */
export async function cardsToSend(deck: Deck, dealt: Dealt): Promise<Required<Cards> | undefined> {
  const kept = (await openLessons()).get(lessonId(dealt))?.entries;
  if (!kept) return dealLesson(deck, dealt);
  const current = new Map(deck.entries.map((entry) => [entry.id, entry]));
  return cardsOf(
    deck,
    kept.map((entry) => current.get(entry.id) ?? entry),
  );
}

type CardsOfDeck = Cards & Pick<Required<Cards>, 'deck'>;

export function newLesson(dealt: Dealt, { deck, entries }: CardsOfDeck): Unstamped<Lesson> {
  const { game, size, deal, open } = dealt;
  return {
    id: lessonId(dealt),
    name: deck.name,
    game,
    size,
    deal,
    ...(open && { open }),
    deck,
    ...(entries && { entries }),
  };
}

/** It only borrows its deck's name, since its sheet is on another device. */
export function receivedLesson(dealt: Dealt, cards: CardsOfDeck): Lesson {
  return { ...edited<Lesson>(undefined, newLesson(dealt, cards)), edits: BORROWED_NAME };
}
