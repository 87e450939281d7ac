import { type Cards, dealCards } from '../../decks/cards.ts';
import { gameById } from '../../games/index.ts';
import type { Dealt } from '../../sending/packing.ts';

/** What this device's copy of a deck deals for a lesson. */
export async function lessonCards(deck: string, { game, size, deal }: Dealt): Promise<Cards> {
  return dealCards(deck, (await gameById(game)!.loadRules()).countFaces?.(size) ?? 0, deal);
}
