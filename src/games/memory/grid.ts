import { range } from '../lists.ts';

export interface Grid {
  columns: number;
  rows: number;
}

/** Both count from 1. */
export interface Place {
  row: number;
  column: number;
}

export interface Layout extends Grid {
  places: Place[];
  /** The place that a deck one card short of its grid leaves free, in the middle. */
  spare?: Place;
}

/** By the number of cards. */
const COLUMNS: Record<number, number> = { 4: 2, 6: 3, 8: 4, 12: 4, 16: 4, 24: 6, 34: 7, 36: 6 };

export function gridFor(cards: number): Grid {
  const columns = COLUMNS[cards]!;
  return { columns, rows: Math.ceil(cards / columns) };
}

/** On an upright screen a wide grid is mirrored along its diagonal, which keeps every card's neighbours. */
export function layOut({ columns, rows }: Grid, cards: number, isUpright: boolean): Layout {
  const isTurned = isUpright && columns > rows;
  const places = range(columns * rows).map((cell): Place => {
    const [row, column] = [Math.floor(cell / columns) + 1, (cell % columns) + 1];
    return isTurned ? { row: column, column: row } : { row, column };
  });
  const [spare] = places.splice(Math.floor(places.length / 2), places.length - cards);
  return isTurned ? { columns: rows, rows: columns, places, spare } : { columns, rows, places, spare };
}

/** The next card in a direction, over the spare place; the same card at the table's edge. */
export function neighbour({ places }: Layout, card: number, down: number, right: number): number {
  const from = places[card]!;
  const at = (steps: number): number =>
    places.findIndex(({ row, column }) => row === from.row + steps * down && column === from.column + steps * right);
  return [at(1), at(2)].find((found) => found >= 0) ?? card;
}
