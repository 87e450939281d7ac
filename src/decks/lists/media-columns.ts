import { range } from '../../games/lists.ts';
import { type Column, type Columns, isSounds } from './columns.ts';
import { type Cell, type Table, widthOf } from './table.ts';

/** A side shows a text or a picture. Where cells hold both, their pictures become a column that can be chosen. */
export function withPictureColumns(table: Table<Cell>): Table<Cell> {
  const { rows, names = [] } = table;
  const places = range(widthOf(rows));
  const mixed = places.filter((place) => rows.some(({ cells }) => cells[place]?.text && cells[place].picture));
  if (!mixed.length) return table;
  const widen = (cells: Cell[]): Cell[] => [
    ...places.map((place) => cells[place] ?? { text: '' }),
    ...mixed.map((place) => ({ text: '', picture: cells[place]?.picture })),
  ];
  return {
    ...table,
    names: [...places.map((place) => names[place] ?? ''), ...mixed.map((place) => `${names[place] ?? place + 1} 🖼️`)],
    skipped: [...(table.skipped ?? []), ...mixed.map((_, added) => places.length + added)],
    rows: rows.map((row) => ({ ...row, cells: widen(row.cells) })),
  };
}

/** For each side, the column that holds nothing but its sounds: one named after it, else the word's. */
export function soundColumns(all: readonly Column[], { sides }: Columns): (number | undefined)[] {
  const sounds = all.filter((column) => isSounds(column) && !sides.includes(column.place));
  const isAfter = (sound: Column, { name }: Column): boolean =>
    !!name && !!sound.name?.toLowerCase().includes(name.toLowerCase());
  const free = sounds.find((sound) => !all.some((other) => other !== sound && isAfter(sound, other)));
  const columns = sides.map((place) => all.find((column) => column.place === place));
  const word = columns.find((side) => side?.role !== 'meaning' && side?.language !== 'en') ?? columns[0];
  return columns.map((side) => {
    const own = side && sounds.find((sound) => isAfter(sound, side));
    return (own ?? (side === word ? free : undefined))?.place;
  });
}
