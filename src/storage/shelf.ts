import { signal } from '@preact/signals';
import type { GenericSchema } from 'valibot';
import { checked } from './aside.ts';
import { VERSION } from './formats.ts';
import { readEntries, under } from './reading.ts';
import { type Change, stampAfter, trouble, write } from './writing.ts';

interface Stored {
  version: typeof VERSION;
  changedAt: number;
}

export type Unstamped<Item> = Omit<Item, keyof Stored>;

/** A few small records under one key prefix, kept in memory too so that screens can read them at once. */
export class Shelf<Item extends Stored> {
  private readonly items = signal<ReadonlyMap<string, Item>>(new Map());

  constructor(
    private readonly prefix: string,
    private readonly format: GenericSchema<unknown, Item>,
    readonly nameOf: (item: Unstamped<Item>) => string,
  ) {}

  get all(): Item[] {
    return [...this.items.value.values()];
  }

  get(name: string | null | undefined): Item | undefined {
    return this.items.value.get(name ?? '');
  }

  keyOf(item: Item): string {
    return this.prefix + this.nameOf(item);
  }

  async load(): Promise<void> {
    const entries = await readEntries(under(this.prefix));
    // A read that failed does not mean that nothing is saved.
    if (trouble.peek() === 'unreachable') return;
    const sound = entries.flatMap(([key, value]) => checked(this.format, key, value) ?? []);
    this.items.value = new Map(sound.map((item) => [this.nameOf(item), item]));
  }

  /** Stores the item, in one transaction with the `others`. */
  put(item: Unstamped<Item>, others: readonly Change[] = []): Promise<void> {
    const name = this.nameOf(item);
    const stamped = { ...item, version: VERSION, changedAt: stampAfter(this.items.peek().get(name)) } as Item;
    this.items.value = new Map(this.items.peek()).set(name, stamped);
    return write([[this.keyOf(stamped), stamped], ...others]);
  }

  remove(name: string, others: readonly Change[] = []): Promise<void> {
    this.items.value = new Map([...this.items.peek()].filter(([other]) => other !== name));
    return write([[this.prefix + name], ...others]);
  }
}
