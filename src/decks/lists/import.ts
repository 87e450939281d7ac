import { digest } from '../../games/random.ts';
import type { Entry, Side } from '../../storage/formats.ts';
import { isSame } from '../../storage/json.ts';
import { PHOTO, wordsOf } from '../../storage/sides.ts';
import { type Deck, type DeckEntry, idsOf } from '../deck.ts';
import { contentOf, newEntryId } from '../editing.ts';
import { plainForm } from '../same-text.ts';
import type { Listed } from './entries.ts';
import type { Cell } from './table.ts';

/** From a list that has been read to what a deck has to store. */

export interface Arrangement {
  isSwapped?: boolean;
  /** Of the sides as the list has them. */
  languages: readonly (string | undefined)[];
}

/** `mediaIdOf` names what a package's file has become. An entry has an id only if its note gave it one. */
export function entriesOf(
  listed: readonly Listed[],
  { isSwapped, languages }: Arrangement,
  mediaIdOf: (file: string) => string,
): Entry[] {
  function sideOf({ text, picture, sound }: Cell, place: number): Side {
    const lang = languages[place];
    const shown = picture ? { picture: PHOTO + mediaIdOf(picture) } : { text };
    return { ...shown, ...(lang && { lang }), ...(sound && { sound: mediaIdOf(sound) }) };
  }

  return listed.map(({ id = '', sides, note }) => {
    const [one, other] = sides.map(sideOf) as Entry['sides'];
    return { id, sides: isSwapped ? [other, one] : [one, other], ...(note && { note }) };
  });
}

function byId({ entries }: Pick<Deck, 'entries'>): Map<string, DeckEntry> {
  return new Map(entries.flatMap((entry) => idsOf(entry).map((id) => [id, entry])));
}

/** A side that still says the same keeps what it was given here, such as a photo or a recording. */
function updatedSide(old: Side, side: Side): Side {
  const saysTheSame =
    'text' in side
      ? plainForm(side.text) === plainForm(wordsOf(old))
      : 'picture' in old && side.picture === old.picture;
  return saysTheSame ? { ...old, ...(side.sound && { sound: side.sound }) } : side;
}

const digestOf = (text = ''): string => digest(text).toString(36);
const digestOfSide = (side: Side): string =>
  digestOf(`${'text' in side ? side.text : side.picture}\n${side.sound ?? ''}`);

/** The entry of an Anki note, with what the note says now. */
function withDigests(entry: Entry, isSwapped?: boolean): DeckEntry {
  const [first, second] = (isSwapped ? entry.sides.toReversed() : entry.sides).map(digestOfSide);
  return { ...entry, listed: [first!, second!, digestOf(entry.note)] };
}

/** What an Anki note still says as it did leaves a correction that was made here alone. */
function updated(old: DeckEntry, { sides, note, listed }: DeckEntry, isSwapped?: boolean): DeckEntry {
  const isNews = (part: number): boolean => !listed || listed[part] !== old.listed?.[part];
  const sideAt = (place: 0 | 1): Side =>
    isNews(isSwapped ? 1 - place : place) ? updatedSide(old.sides[place], sides[place]) : old.sides[place];
  const after: DeckEntry = { ...old, sides: [sideAt(0), sideAt(1)], ...(note && isNews(2) && { note }) };
  return listed && (old.listed || !isSame(old, after)) ? { ...after, listed } : after;
}

export interface Changes {
  added: DeckEntry[];
  /** Under the ids that they had, and so with their progress. */
  changed: DeckEntry[];
}

/** An entry is the deck's own if it comes from the same Anki note, or else says the same. None is removed. */
export function changesTo(deck: Pick<Deck, 'entries' | 'isOwn' | 'isSwapped'>, entries: readonly Entry[]): Changes {
  const known = byId(deck);
  const coming = new Set(entries.map(({ id }) => known.get(id)));
  const byContent = new Map(deck.entries.filter((old) => !coming.has(old)).map((old) => [contentOf(old), old]));
  // Ids that count up cost a link next to nothing. After a code, they are none that the deck ever had.
  const code = deck.isOwn ? newEntryId() : '';
  const changes: Changes = { added: [], changed: [] };
  for (const given of entries) {
    const entry = given.id ? withDigests(given, deck.isSwapped) : given;
    const old = known.get(entry.id) ?? byContent.get(contentOf(entry));
    const after = old && updated(old, entry, deck.isSwapped);
    if (!after) changes.added.push({ ...entry, id: entry.id || code + changes.added.length.toString(36) });
    else if (!isSame(old, after)) changes.changed.push(after);
  }
  return changes;
}

/** Whether the deck was made from an earlier copy of these Anki notes. */
export function isEarlierCopy(deck: Deck, listed: readonly Listed[]): boolean {
  const known = byId(deck);
  return 2 * listed.filter(({ id = '' }) => known.has(id)).length > Math.max(listed.length, deck.entries.length);
}

/** Whether the deck holds these notes with their sides the other way round, as a newer copy then has to. */
export function holdsSwapped(deck: Deck, listed: readonly Listed[]): boolean {
  const known = byId(deck);
  const countAt = (turn: number): number =>
    listed.filter(({ id = '', sides }) =>
      known
        .get(id)
        ?.sides.some((side, place) => 'text' in side && side.text && side.text === sides[place ^ turn]!.text),
    ).length;
  return countAt(1) > countAt(0);
}
