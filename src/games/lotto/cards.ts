import type { Setup } from '../game.ts';
import { range } from '../lists.ts';
import { shuffled } from '../random.ts';
import { poolSize, shapeOf } from './sizes.ts';

// Printed cards promise the same squares in every release, so nothing in this file may change what it returns.

export const MOST_CARDS = 200;

/** The centre, which counts as marked. */
export const FREE = -1;
/** A gap in a 90-number ticket. */
export const BLANK = -2;

/** Row by row, what each square holds: a group of the pool, `FREE` or `BLANK`. The number n is group n − 1. */
export type Card = readonly number[];

/** All that a set of cards follows from. */
export type CardSet = Pick<Setup, 'size' | 'deal' | 'groups'>;

const CENTRE = 12;

function gridCard(set: CardSet, seed: string): Card {
  const groups = shuffled(range(poolSize(set)), seed);
  if (set.size === '5') groups.splice(CENTRE, 0, FREE);
  return groups.slice(0, Number(set.size) ** 2);
}

function card75(seed: string): Card {
  const columns = range(5).map((column) => shuffled(range(15), `${seed}/${column}`).map((step) => 15 * column + step));
  return range(25).map((square) => (square === CENTRE ? FREE : columns[square % 5]![Math.floor(square / 5)]!));
}

/** For each row, its five columns. No column stays empty. */
function ticketRows(seed: string, attempt = 0): number[][] {
  const rows = range(3).map((row) => shuffled(range(9), `${seed}/rows/${attempt}/${row}`).slice(0, 5));
  return new Set(rows.flat()).size === 9 ? rows : ticketRows(seed, attempt + 1);
}

/** The columns hold 1 to 9, 10 to 19 and so on up to 80 to 90, each rising downwards. */
function card90(seed: string): Card {
  const rows = ticketRows(seed);
  const columns = range(9).map((column) => {
    const groups = range(90).filter((group) => Math.min(Math.floor((group + 1) / 10), 8) === column);
    const count = rows.filter((row) => row.includes(column)).length;
    return shuffled(groups, `${seed}/${column}`)
      .slice(0, count)
      .sort((one, other) => one - other);
  });
  return rows.flatMap((row) => range(9).map((column) => (row.includes(column) ? columns[column]!.shift()! : BLANK)));
}

/** Cards 1 to `count`. One that is laid out as an earlier one is drawn again. */
export function cardsOf(set: CardSet, count: number): Card[] {
  const cards = new Map<string, Card>();
  for (let draw = 0; cards.size < count; draw++) {
    const seed = `lotto/${set.size}/${set.deal}/card/${draw}`;
    const card = set.size === '75' ? card75(seed) : set.size === '90' ? card90(seed) : gridCard(set, seed);
    cards.set(card.join(), card);
  }
  return [...cards.values()];
}

export const cardOf = (set: CardSet, number: number): Card => cardsOf(set, number).at(-1)!;

/** The whole pool, in the order in which one game calls it. */
export function callsOf(set: CardSet, gameNumber = 1): number[] {
  return shuffled(range(poolSize(set)), `lotto/${set.size}/${set.deal}/calls/${gameNumber}`);
}

/** The squares of each line: rows, and on a square card columns and long diagonals too. */
export function linesOf(size: string): number[][] {
  const { columns, rows } = shapeOf(size);
  const across = range(rows).map((row) => range(columns).map((column) => row * columns + column));
  if (columns !== rows) return across;
  const down = range(columns).map((column) => across.map((row) => row[column]!));
  return [...across, ...down, across.map((row, nth) => row[nth]!), across.map((row, nth) => row.at(-1 - nth)!)];
}
