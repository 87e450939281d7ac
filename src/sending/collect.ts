import { type Pupil, sheets } from '../storage/sheets.ts';
import type { HandedIn } from './hand-in.ts';
import { type Cards, cardsDigest, lessonId, newSheet } from './lessons.ts';
import type { Dealt } from './packing.ts';

export interface Collected {
  sheet: string;
  pupil: Pupil;
  /** Whether this pupil was on the sheet already. */
  isRepeat: boolean;
}

/** Puts a result on its lesson's sheet. Where there is none, `deal` gives this device's cards for a new one. */
export async function collect(
  { dealt, deck, cards, pupil }: HandedIn,
  deal: (deck: string, dealt: Dealt) => Promise<Cards>,
): Promise<Collected> {
  await sheets.ready();
  const id = lessonId(dealt);
  const ours = sheets.get(id) ?? (await deal(deck.id, dealt));
  const isSameDeal = cardsDigest(ours) === cards;
  const sheet = sheets.get(id) ?? newSheet(dealt, deck, isSameDeal ? ours : { faces: [] });
  const before = sheet.pupils.find((other) => other.id === pupil.id);
  // The same game again may bring a corrected name.
  if (!before || pupil.finishedAt <= before.finishedAt) {
    const row = isSameDeal || !(sheet.entries ?? sheet.faces).length ? pupil : { ...pupil, otherCards: true };
    const pupils = before ? sheet.pupils.map((other) => (other === before ? row : other)) : [...sheet.pupils, row];
    await sheets.put({ ...sheet, pupils });
  }
  return { sheet: id, pupil, isRepeat: !!before };
}
