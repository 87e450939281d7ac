import { shuffled } from '../games/random.ts';
import type { Entry, Side } from '../storage/formats.ts';
import { wordsOf } from '../storage/sides.ts';
import type { Deck } from './deck.ts';
import { fitsCard, isSoundAlone } from './entry.ts';
import { type Edge, matching } from './matching.ts';
import { plainForm } from './same-text.ts';

interface Dealable extends Pick<Deck, 'entries' | 'keepsCase'> {
  /** The side that is only called, and so need not fit a card. */
  called?: number;
}

/** One of its sides must show something: a square to mark, or a face while the sound is off. */
export const fitsTable = ({ sides }: Entry, called?: number): boolean =>
  !sides.every(isSoundAlone) &&
  sides.every((side, place) => fitsCard(side) || (place === called && !sides.some(isSoundAlone)));

/** Sides that could be taken for each other have the same look. A named picture or sound also looks like its name. */
function looksOf({ entries, keepsCase }: Dealable): string[][] {
  const sides = entries.flatMap((entry) => entry.sides);
  const names = new Map(sides.flatMap((side) => ('picture' in side && side.name ? [[side.picture, side.name]] : [])));
  const said = new Map(sides.flatMap((side) => (side.sound && wordsOf(side) ? [[side.sound, wordsOf(side)]] : [])));
  const ofText = (text: string): string => `text:${plainForm(keepsCase ? text : text.toLowerCase())}`;
  function lookOf(side: Side): string {
    if (isSoundAlone(side)) return said.has(side.sound!) ? ofText(said.get(side.sound!)!) : `sound:${side.sound}`;
    if ('text' in side) return ofText(side.text);
    return names.has(side.picture) ? ofText(names.get(side.picture)!) : `picture:${side.picture}`;
  }
  return entries.map((entry) => entry.sides.map(lookOf));
}

/**
 * Up to `count` entries of which no two show the same text or picture, the earliest where there is a choice.
 * Each look is a vertex and each entry an edge, so these entries are a matching.
 */
export function pickApart(deck: Dealable, count: number): Entry[] {
  const entries = deck.entries.filter((entry) => fitsTable(entry, deck.called));
  const vertices = new Map<string, number>();
  const vertexOf = (look: string): number => vertices.get(look) ?? vertices.set(look, vertices.size).size - 1;
  const edges = looksOf({ ...deck, entries }).map(([one, other]): Edge => [
    vertexOf(one!),
    vertexOf(one === other ? `again:${one}` : other!),
  ]);
  return matching(edges, count).map((place) => entries[place]!);
}

/** No table has more groups than this, so there is no need to count further. */
const ENOUGH = 50;

/** How many of its entries can lie on one table. */
export function countGroups(deck: Dealable): number {
  // The start of a long deck is nearly always enough.
  const hasEnough = pickApart({ ...deck, entries: deck.entries.slice(0, 4 * ENOUGH) }, ENOUGH).length === ENOUGH;
  return hasEnough ? ENOUGH : pickApart(deck, ENOUGH).length;
}

/** The same deal code gives the same sample in every release. */
export function dealEntries(deck: Dealable, count: number, deal: string): Entry[] {
  return pickApart({ ...deck, entries: shuffled(deck.entries, `entries/${deal}`) }, count);
}
