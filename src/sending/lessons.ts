import { type Setup, UNTIL_TAP } from '../games/game.ts';
import { digest } from '../games/random.ts';
import type { Play } from '../storage/formats.ts';
import { type Sheet, sheets } from '../storage/sheets.ts';
import type { Unstamped } from '../storage/shelf.ts';
import { now } from '../storage/stamps.ts';
import type { Dealt } from './packing.ts';

/** A lesson is one deal that was sent to a class. Its sheet keeps the cards as sent, whatever becomes of the deck. */

export type Cards = Pick<Play, 'faces' | 'entries'>;

export function lessonId({ deal, game, size, open }: Dealt): string {
  return [deal, game, size, ...(open ? ['open'] : [])].join('-');
}

/** Tells whether two devices dealt the same entries. A corrected spelling or another language does not change it. */
export function cardsDigest({ faces, entries }: Cards): string {
  return digest((entries?.map(({ id }) => id) ?? faces).join(' ')).toString(36);
}

/** A hold that lasts until a tap allows every step that any other hold does, so a pupil's own need not travel. */
export function setupOf({ size, deal, open }: Dealt): Setup {
  return { size, deal, seats: [{}], first: 0, hold: UNTIL_TAP, open };
}

export function newSheet(dealt: Dealt, deck: { id: string; name: string }, cards: Cards): Unstamped<Sheet> {
  const { game, size, deal, open } = dealt;
  return {
    ...{ id: lessonId(dealt), name: deck.name, sentAt: now(), game, size, deal, ...(open && { open }) },
    ...{ deck: { id: deck.id, name: deck.name }, faces: cards.faces, ...(cards.entries && { entries: cards.entries }) },
    pupils: [],
  };
}

export const latestSheets = (): Sheet[] => sheets.all.sort((one, other) => other.sentAt - one.sentAt);
