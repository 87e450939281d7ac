import { is } from 'valibot';
import { range } from '../games/lists.ts';
import { type Entry, entryFormat, type Marks, type Play, type Side } from '../storage/formats.ts';
import { MOST_ENTRIES } from '../storage/deck-formats.ts';
import type { Packed, PackedGame } from './envelope.ts';
import { Refusal } from './refusal.ts';

/** One deal of one game, for one person. */
export interface Dealt {
  game: string;
  size: string;
  deal: string;
  open?: boolean;
}

export const packGame = ({ game, size, deal, open }: Dealt): PackedGame => [game, size, deal, open ? 1 : 0];

export function unpackGame([game, size, deal, open]: PackedGame): Dealt {
  return { game, size, deal, ...(open && { open: true }) };
}

/** A restarted game has been seen too, which then needs no saying. */
export function marksOf({ setup, practice, isRestarted }: Play): Marks {
  const seen = practice[0] && !isRestarted;
  return { helped: setup.seats[0]!.helped || undefined, seen: seen || undefined, restarted: isRestarted || undefined };
}

const rowIds = (count: number): string[] => range(count).map((row) => row.toString(36));

export function packEntries(entries: readonly Entry[]): Packed {
  if (entries.length > MOST_ENTRIES) throw new Refusal('tooBig');
  const langs = entries[0]?.sides.map(({ lang }) => lang ?? '') ?? [];
  const ids = entries.map(({ id }) => id).join(' ');
  const pack = (side: Side, place: number): string | Side =>
    'text' in side && !side.sound && (side.lang ?? '') === langs[place] ? side.text : side;
  return {
    sides: entries.flatMap(({ sides }) => sides.map(pack)),
    ...(entries.some(({ note }) => note) && { notes: entries.map(({ note }) => note ?? '') }),
    ...(langs.some(Boolean) && { langs }),
    ...(ids !== rowIds(entries.length).join(' ') && { ids }),
  };
}

export function unpackEntries({ sides, langs = [], ids, notes = [] }: Packed): Entry[] | undefined {
  if (!sides) return undefined;
  if (sides.length > MOST_ENTRIES * 2) throw new Refusal('tooBig');
  const unpack = (side: string | Side, place: number): Side =>
    typeof side === 'string' ? { text: side, ...(langs[place] && { lang: langs[place] }) } : side;
  const names = ids?.split(' ', MOST_ENTRIES + 1) ?? rowIds(sides.length >> 1);
  const entries = names.map((id, row) => ({
    id,
    sides: sides.slice(row * 2, row * 2 + 2).map(unpack),
    ...(notes[row] && { note: notes[row] }),
  }));
  const isSound = new Set(names).size * 2 === sides.length && entries.every((entry) => is(entryFormat, entry));
  if (!isSound) throw new Refusal('altered');
  return entries as Entry[];
}
