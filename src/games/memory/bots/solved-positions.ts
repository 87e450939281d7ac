const CELLS = 3;

/**
 * A hash table in one typed array. Unlike a Map, it never stops the screen to grow or to be swept.
 * An entry is read through its slot, so that a look-up allocates nothing.
 */
export class SolvedPositions {
  size = 0;
  /** Allocated on first use, since most games have no perfect bot. */
  private cells: Float64Array | undefined;

  /** `room` must be more than the number of positions that there are: nothing is ever evicted. */
  constructor(private readonly room: number) {}

  /** Where the position is kept, or would be. The empty table, position 0, reads as all zeros from any free slot. */
  slotOf(position: number): number {
    const cells = (this.cells ??= new Float64Array(this.room * CELLS));
    let slot = ((Math.imul(position, 0x9e3779b1) >>> 1) % this.room) * CELLS;
    while (cells[slot] && cells[slot] !== position) slot = (slot + CELLS) % cells.length;
    return slot;
  }

  isFree(slot: number): boolean {
    return !this.cells![slot];
  }

  /** The expected lead, from here on, of the seat about to move. */
  lead(slot: number): number {
    return this.cells![slot + 1]!;
  }

  /** The sum, over the unseen cards, of the next mover's lead once a miss has shown that card. */
  afterMisses(slot: number): number {
    return this.cells![slot + 2]!;
  }

  add(position: number, lead: number, afterMisses: number): number {
    const slot = this.slotOf(position);
    const cells = this.cells!;
    cells[slot] = position;
    cells[slot + 1] = lead;
    cells[slot + 2] = afterMisses;
    this.size++;
    return slot;
  }

  clear(): void {
    this.cells = undefined;
    this.size = 0;
  }
}
