/** Where the highlight is: on a whole row, or on one of its items. */
export interface Place {
  row: number;
  item?: number;
}

type Rows = readonly (readonly unknown[])[];

export const START: Place = { row: 0 };

/** Past a row's last item, the highlight takes in the whole row again: that is the way out of a wrong one. */
export function stepped({ row, item }: Place, rows: Rows): Place {
  if (item === undefined) return { row: (row + 1) % rows.length };
  return item + 1 < rows[row]!.length ? { row, item: item + 1 } : { row };
}

/** What is lit. A pick presses it if it is one thing, and otherwise enters the row. */
export function litAt<Item>({ row, item }: Place, rows: readonly (readonly Item[])[]): readonly Item[] {
  const items = rows[row] ?? [];
  return item === undefined ? items : items.slice(item, item + 1);
}

/** The same things' place among new rows. If they are gone, or something else now comes first, it is the start. */
export function followed(place: Place, before: Rows, after: Rows): Place {
  const [lit] = litAt(place, before);
  const row = after.findIndex((items) => items.includes(lit));
  if (row < 0 || before[0]?.[0] !== after[0]?.[0]) return START;
  return place.item === undefined ? { row } : { row, item: after[row]!.indexOf(lit) };
}
