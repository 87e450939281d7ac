import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { digest, luckFrom } from '../games/random.ts';
import { fromBase64, toBase64 } from '../storage/media-bytes.ts';

/**
 * A set of any size in a few kilobytes, from which somebody who can guess the set nearly learns it exactly: a
 * rateless invertible Bloom table. Each cell is the XOR of some of the set's prints, each with its check.
 */

/** 48 bits that stand for a text. */
export type Print = number;

export const printOf = (text: string): Print => parseInt(bytesToHex(sha256(text).subarray(0, 6)), 16);

/** So many cells put right a guess that is wrong in about 280 prints. */
export const MOST_CELLS = 400;
const CELL_BYTES = 8;

const withCheck = (print: Print): bigint => (BigInt(print) << 16n) | BigInt(digest(String(print)) & 0xffff);

/** Every print is in cell 0, and in ever fewer of the later ones. */
function cellsOf(print: Print, count: number): number[] {
  const luck = luckFrom(String(print));
  const cells = [];
  for (let cell = 0; cell < count; cell += Math.ceil((cell + 1.5) * (1 / Math.sqrt(1 - luck(cell)) - 1)) || 1)
    cells.push(cell);
  return cells;
}

/** Puts a print in, or takes it out again. */
function toggle(cells: DataView, print: Print): void {
  const value = withCheck(print);
  for (const cell of cellsOf(print, cells.byteLength / CELL_BYTES))
    cells.setBigUint64(cell * CELL_BYTES, cells.getBigUint64(cell * CELL_BYTES) ^ value);
}

export function sketchOf(prints: ReadonlySet<Print>, count: number): string {
  const bytes = new Uint8Array(count * CELL_BYTES);
  const cells = new DataView(bytes.buffer);
  for (const print of prints) toggle(cells, print);
  return toBase64(bytes);
}

export function isSketch(text: string): boolean {
  try {
    const count = fromBase64(text).length / CELL_BYTES;
    return Number.isInteger(count) && count >= 1 && count <= MOST_CELLS;
  } catch {
    return false;
  }
}

/** The set that was sketched, or nothing if the guess is too far from it. */
export function setBehind(sketch: string, guess: Iterable<Print>): Set<Print> | undefined {
  const bytes = fromBase64(sketch);
  const [cells, count] = [new DataView(bytes.buffer), bytes.length / CELL_BYTES];
  const set = new Set(guess);
  for (const print of set) toggle(cells, print);

  // What is left are the differences. One that is alone in a cell can be read, and taking it out frees others.
  const found = new Set<Print>();
  for (let before = -1; before < found.size && found.size <= count;) {
    before = found.size;
    for (let cell = 0; cell < count; cell++) {
      const value = cells.getBigUint64(cell * CELL_BYTES);
      const print = Number(value >> 16n);
      if (!value || value !== withCheck(print) || found.has(print) || !cellsOf(print, count).includes(cell)) continue;
      toggle(cells, print);
      found.add(print);
      if (!set.delete(print)) set.add(print);
    }
  }
  return bytes.some(Boolean) ? undefined : set;
}
