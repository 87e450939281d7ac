import { type Baryon, BARYONS } from '../baryons.ts';
import { type Colour, COLOURS, type Colours, NO_COLOURS } from '../quarks.ts';

/** A pupil's card, and the colour marked in each of its slots. */
export interface MarkedCard {
  baryon: Baryon;
  colours: Colours;
}

export function blankCard(baryon: Baryon): MarkedCard {
  return { baryon, colours: NO_COLOURS };
}

/** As it is stored: `lambda,,green,red`. */
export function writeCard({ baryon, colours }: MarkedCard): string {
  return [baryon.id, ...colours].join();
}

/** A second mark on a quark gives it back. Null if another slot holds that colour. */
export function marked(card: MarkedCard, slot: number, colour: Colour): MarkedCard | null {
  const holder = card.colours.indexOf(colour);
  if (holder >= 0 && holder !== slot) return null;
  return { ...card, colours: card.colours.with(slot, holder === slot ? undefined : colour) };
}

export function readCard(text = ''): MarkedCard | undefined {
  const [id, ...marks] = text.split(',');
  const baryon = BARYONS.find((one) => one.id === id);
  return baryon && { baryon, colours: baryon.flavours.map((_, slot) => COLOURS.find((one) => one === marks[slot])) };
}
