import { Refusal } from '../refusal.ts';

/**
 * Reads whole tables from an SQLite file, as https://sqlite.org/fileformat.html lays them out. That is all that a
 * package needs, and SQLite itself would be a third of what every device has to keep for playing offline.
 */

export type Value = null | number | string | Uint8Array;

const HEADER = 100;
/** The first byte of a page is made of these. A table `without rowid` is kept as an index is. */
const PAGE = { hasRowIds: 1, isLeaf: 8 };
const WIDTHS_OF_NUMBERS = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];
const [FLOAT, ZERO, ONE, FIRST_BLOB] = [7, 8, 9, 12];

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** A place in some bytes, which moves on as they are read. */
class Cursor {
  constructor(
    private readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  take(count: number): Uint8Array {
    if (count < 0 || this.at + count > this.bytes.length) throw new Refusal('damaged');
    return this.bytes.subarray(this.at, (this.at += count));
  }

  whole(width: number): number {
    return this.take(width).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  varint(): number {
    let sum = 0;
    for (let count = 0; count < 8; count++) {
      const byte = this.whole(1);
      sum = sum * 128 + (byte & 127);
      if (byte < 128) return sum;
    }
    return sum * 256 + this.whole(1);
  }

  value(type: number): Value {
    if (type >= FIRST_BLOB) {
      const bytes = this.take(Math.floor((type - FIRST_BLOB) / 2));
      return type % 2 ? utf8.decode(bytes) : bytes;
    }
    if (type === ZERO || type === ONE) return type - ZERO;
    const bytes = this.take(WIDTHS_OF_NUMBERS[type] ?? -1);
    if (type === FLOAT) return new DataView(bytes.buffer, bytes.byteOffset).getFloat64(0);
    return type ? bytes.reduce((sum, byte) => sum * 256 + byte, bytes[0]! > 127 ? -1 : 0) : null;
  }
}

/** A record is the types of its values, and then the values. */
function valuesOf(record: Uint8Array): Value[] {
  const cursor = new Cursor(record);
  const types: number[] = [];
  for (const end = cursor.varint(); cursor.at < end;) types.push(cursor.varint());
  return types.map((type) => cursor.value(type));
}

export class Sqlite {
  private readonly pageSize: number;
  /** How much of a page holds data. */
  private readonly usable: number;
  private readonly roots: Map<Value | undefined, Value | undefined>;

  constructor(private readonly file: Uint8Array) {
    const header = new Cursor(file);
    if (utf8.decode(header.take(16)) !== 'SQLite format 3\0') throw new Refusal('damaged');
    const size = header.whole(2);
    this.pageSize = size === 1 ? 65_536 : size;
    this.usable = this.pageSize - file[20]!;
    this.roots = new Map([...this.walk(1, new Set())].map(([, name, , root]) => [name, root]));
  }

  has(table: string): boolean {
    return this.roots.has(table);
  }

  /** In the order of their keys. A first column that is the `integer primary key` has its value. */
  rows(table: string): Iterable<Value[]> {
    return this.walk(Number(this.roots.get(table)), new Set());
  }

  /** A sound file leads to no page twice, so a damaged one cannot lead round in circles. */
  private page(number: number, seen: Set<number>): Uint8Array {
    if (!(number > 0) || seen.has(number)) throw new Refusal('damaged');
    seen.add(number);
    return new Cursor(this.file, (number - 1) * this.pageSize).take(this.usable);
  }

  /** What does not fit into its cell goes on in a chain of pages. */
  private record(cell: Cursor, size: number, hasRowIds: boolean, seen: Set<number>): Uint8Array {
    const partOfPage = (of255: number): number => Math.floor(((this.usable - 12) * of255) / 255) - 23;
    const [least, most] = [partOfPage(32), hasRowIds ? this.usable - 35 : partOfPage(64)];
    if (size <= most) return cell.take(size);
    if (size > this.file.length) throw new Refusal('damaged');
    const left = least + ((size - least) % (this.usable - 4));
    const record = new Uint8Array(size);
    let filled = left <= most ? left : least;
    record.set(cell.take(filled));
    for (let next = cell.whole(4); filled < size; filled += this.usable - 4) {
      const page = new Cursor(this.page(next, seen));
      next = page.whole(4);
      record.set(page.take(Math.min(this.usable - 4, size - filled)), filled);
    }
    return record;
  }

  private *walk(number: number, seen: Set<number>): Generator<Value[]> {
    const page = this.page(number, seen);
    const header = new Cursor(page, number === 1 ? HEADER : 0);
    const kind = header.whole(1);
    if (![2, 5, 10, 13].includes(kind)) throw new Refusal('damaged');
    const [hasRowIds, isLeaf] = [!!(kind & PAGE.hasRowIds), !!(kind & PAGE.isLeaf)];
    const count = new Cursor(page, header.at + 2).whole(2);
    header.at += 7;
    const lastChild = isLeaf ? 0 : header.whole(4);

    for (let place = 0; place < count; place++) {
      const cell = new Cursor(page, header.whole(2));
      if (!isLeaf) yield* this.walk(cell.whole(4), seen);
      if (hasRowIds && !isLeaf) continue;
      const size = cell.varint();
      const rowId = hasRowIds ? cell.varint() : null;
      const [first, ...others] = valuesOf(this.record(cell, size, hasRowIds, seen));
      yield [first ?? rowId, ...others];
    }
    if (!isLeaf) yield* this.walk(lastChild, seen);
  }
}
