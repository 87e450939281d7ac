import { signal } from '@preact/signals';
import { updating } from './binning.ts';
import { kindOf, lists, type Shape, type Stamped } from './kinds.ts';
import { type Entry, readSpans, under } from './reading.ts';
import { edited, keyOf, putting, readUpgraded, soundIn } from './records.ts';
import type { Unstamped } from './stamps.ts';
import { type Change, listeners, trouble, write } from './writing.ts';

interface Loadable {
  prefix: string;
  fill(entries: Entry[]): void;
  follow(changes: readonly Change[]): void;
}

/** The shelves that are in use. They follow this window's writes, and are read again when another window writes. */
export const openShelves = new Set<Loadable>();
listeners.add((changes) => openShelves.forEach((shelf) => shelf.follow(changes)));

/** Reads the shelves as they all stood at one moment. */
export async function loadTogether(shelves: readonly Loadable[]): Promise<void> {
  const spans = shelves.map(({ prefix }) => under(prefix));
  const entries = await readUpgraded(async () => (await readSpans(spans)).flat());
  for (const shelf of shelves) shelf.fill(entries.filter(([key]) => key.startsWith(shelf.prefix)));
}

/** The records under one key prefix, kept in memory too so that screens can read them at once. */
export class Shelf<Item extends Stamped> {
  readonly prefix: string;
  private readonly items = signal<ReadonlyMap<string, Item>>(new Map());

  constructor(
    private readonly shape: Shape<Item>,
    within = '',
    private readonly stamp: (before: Item | undefined, item: Unstamped<Item>) => Item = edited,
  ) {
    this.prefix = shape.prefix + within;
  }

  get all(): Item[] {
    return [...this.items.value.values()];
  }

  get(name: string | null | undefined): Item | undefined {
    return this.items.value.get(this.shape.prefix + name);
  }

  keyOf(item: Unstamped<Item>): string {
    return keyOf(this.shape, item);
  }

  load(): Promise<void> {
    return loadTogether([this]);
  }

  /** Stores a person's edit, in one transaction with the `others`. */
  put(item: Unstamped<Item>, others: readonly Change[] = []): Promise<void> {
    const before = this.items.peek().get(this.keyOf(item));
    const after = this.stamp(before, item);
    const list = lists().find((one) => kindOf(one).prefix === this.shape.prefix);
    return write([...(list ? updating(list, { before, after }) : putting(this.shape, after)), ...others]);
  }

  /** Past the bin: only for what nobody would miss. */
  discard(name: string): Promise<void> {
    return write([[this.shape.prefix + name]]);
  }

  fill(entries: Entry[]): void {
    const read = soundIn(this.shape, entries).map((item) => [this.keyOf(item), item] as const);
    // A read that failed does not mean that nothing is saved.
    this.items.value = new Map(trouble.peek() === 'unreachable' ? [...this.items.peek(), ...read] : read);
  }

  follow(changes: readonly Change[]): void {
    const own = new Map(changes.filter(([key]) => key.startsWith(this.prefix)) as Entry[]);
    if (!own.size) return;
    const items = new Map(this.items.peek());
    for (const [key, value] of own) {
      if (value === undefined) items.delete(key);
      else items.set(key, value as Item);
    }
    this.items.value = items;
  }
}

const opened = new Map<string, Promise<unknown>>();

/** The only way to a shelf that the start does not read, so none can be read before it is there. */
export function openShelf<Item extends Stamped>(shape: Shape<Item>, within = ''): Promise<Shelf<Item>> {
  const prefix = shape.prefix + within;
  if (!opened.has(prefix)) {
    const shelf = new Shelf(shape, within);
    openShelves.add(shelf);
    opened.set(
      prefix,
      shelf.load().then(() => shelf),
    );
  }
  return opened.get(prefix) as Promise<Shelf<Item>>;
}

/** Forgets the shelves that hold part of a kind. They may be large, so they are read again only when next opened. */
export function closeParts({ prefix }: Pick<Shape, 'prefix'>): void {
  for (const shelf of openShelves) {
    if (!shelf.prefix.startsWith(prefix)) continue;
    openShelves.delete(shelf);
    opened.delete(shelf.prefix);
  }
}
