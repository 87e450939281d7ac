import { range } from '../../lists.ts';
import { kindsIn, LARGEST_GROUP } from './position.ts';
import { rankOf, type Spread, spreadsOf } from './spreads.ts';
import { gainOf, moveCost, type Stakes } from './stakes.ts';

const NOT_ALLOWED = -Infinity;
/** Lists here go by a group's cards left, so each has an unused place 0. */
const LEFTS = range(LARGEST_GROUP + 1);

/** The positions with the same cards on the table, whatever is known of them. An index adds up their spreads' ranks. */
interface Block {
  strides: number[];
  worths: Float64Array;
}

function indexIn({ strides }: Block, ranks: readonly number[]): number {
  return ranks[1]! * strides[1]! + ranks[2]! * strides[2]! + ranks[3]! * strides[3]! + ranks[4]! * strides[4]!;
}

/** Numbers the moves under way in a position: so many cards open, of a group with so many left and known. */
function moveOf(left: number, known: number, open: number): number {
  return (((left * left * left - left) / 6) | 0) + ((known * known - known) >> 1) + open - 1;
}
const MOVES = moveOf(LARGEST_GROUP + 1, 1, 1);

/**
 * Best play with a perfect memory, alone or for two seats, by dynamic programming over what is known.
 * Every allowed move shows a new card or removes some, so a position leads only to earlier ones of its block and to
 * smaller blocks. This is `advise` with its steps folded together, and a test holds the two to the same worths.
 */
export class Solver {
  /** How many positions are solved. */
  size = 0;
  private readonly blocks = new Map<string, Block>();
  /** The worths of the moves under way, in the block being solved. */
  private underWay = new Float64Array();

  constructor(private readonly stakes: Stakes) {}

  /** What a position is worth, from here on, to the seat about to move. */
  worth(position: number): number {
    const counts = LEFTS.map((left) => Array<number>(left + 1).fill(0));
    const groups = LEFTS.map(() => 0);
    for (const { left, known, count } of kindsIn(position)) groups[left]! += counts[left]![known] = count;
    const block = this.blockOf(groups);
    return block.worths[indexIn(block, counts.map(rankOf))]!;
  }

  private blockOf(groups: number[]): Block {
    let block = this.blocks.get(String(groups));
    if (block) return block;
    const spreads = groups.map((count, left) => spreadsOf(left, count));
    let size = 1;
    block = { strides: spreads.map(({ length }) => (size *= length) / length), worths: new Float64Array(size) };
    this.blocks.set(String(groups), block);
    this.size += size;
    // With only obstacles left the game is over, and worth nothing.
    if (groups.slice(2).some(Boolean)) this.solve(block, spreads, this.blocksBelow(groups));
    return block;
  }

  /** By a group's cards left, and how many of them leave the table. */
  private blocksBelow(groups: number[]): Block[][] {
    return groups.map((count, left) => {
      const below: Block[] = [];
      for (let cards = left > 1 ? 2 : 1; count && cards <= left; cards++) {
        const rest = groups.with(left, count - 1);
        if (cards < left) rest[left - cards]!++;
        below[cards] = this.blockOf(rest);
      }
      return below;
    });
  }

  private solve(block: Block, spreads: Spread[][], below: Block[][]): void {
    const { stakes } = this;
    const { strides, worths } = block;
    if (this.underWay.length < worths.length * MOVES) this.underWay = new Float64Array(worths.length * MOVES);
    const { underWay } = this;
    // Alone, what is left after a miss is the mover's own. With two seats it is the rival's, and counts against them.
    const handOn = stakes.seats === 1 ? 1 : -1;
    const ranks = LEFTS.map(() => 0);
    const at = spreads.map(([first]) => first!);

    function afterRemoving(left: number, known: number, without: number, cards: number): number {
      const to = below[left]![cards]!;
      const rest = left - cards;
      let index = indexIn(to, ranks) + (without - ranks[left]!) * to.strides[left]!;
      if (rest) index += (at[rest]!.with[known - cards]! - ranks[rest]!) * to.strides[rest]!;
      return to.worths[index]!;
    }

    for (let index = 0; index < worths.length; index++) {
      let unseen = 0;
      let decoys = 0;
      /** The sum, over the unseen cards, of the mover's worth once a miss has shown that card. */
      let misses = 0;
      let fromUnseen = 0;
      let obstacle = NOT_ALLOWED;
      for (let left = 1; left <= LARGEST_GROUP; left++) {
        const rank = (ranks[left] = ((index / strides[left]!) | 0) % spreads[left]!.length);
        unseen += (at[left] = spreads[left]![rank]!).unseen;
      }
      for (const { known, count, without } of at[1]!.kinds) {
        const passed = handOn * afterRemoving(1, known, without, 1);
        if (known) obstacle = passed;
        else fromUnseen = misses = count * passed;
      }
      for (let left = 2; left <= LARGEST_GROUP; left++) {
        decoys += at[left]!.knownCards;
        for (const { known, count, shown } of at[left]!.kinds) {
          if (known === left) continue;
          misses += count * (left - known) * handOn * worths[index + (shown - ranks[left]!) * strides[left]!]!;
        }
      }

      let fromKnown = obstacle;
      for (let left = 2; left <= LARGEST_GROUP; left++) {
        for (const { known, count, shown, without } of at[left]!.kinds) {
          const hidden = left - known;
          const next = hidden ? index + (shown - ranks[left]!) * strides[left]! : 0;
          const missed = handOn * worths[next]!;
          // Only a move that has shown a new card may miss with a known one.
          const decoy = decoys > known ? missed : NOT_ALLOWED;
          const found = next * MOVES + moveOf(left, known + 1, 1);
          if (hidden) fromUnseen += count * hidden * Math.max(underWay[found]!, decoy);

          // The best of turning a known twin, which is the round before, an obstacle, a take and an unseen card.
          let best = NOT_ALLOWED;
          for (let open = known; open > 0; open--) {
            if (open > 1) best = Math.max(best, gainOf(stakes, left, open) + afterRemoving(left, known, without, open));
            if (open < left) best = Math.max(best, obstacle);
            if (open < left && unseen) {
              const hit = hidden && Math.max(underWay[found + open]!, open + 1 < left ? decoy : NOT_ALLOWED);
              best = Math.max(best, (misses + hidden * (hit - missed)) / unseen);
            }
            underWay[index * MOVES + moveOf(left, known, open)] = best;
          }
          fromKnown = Math.max(fromKnown, best);
        }
      }
      worths[index] = Math.max(unseen ? fromUnseen / unseen : NOT_ALLOWED, fromKnown) - moveCost(stakes);
    }
  }
}
