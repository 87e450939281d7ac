import { afterShowing, kindsIn, unitOf } from './position.ts';
import { SolvedPositions } from './solved-positions.ts';

/** Flags: what a mover could miss with on purpose, and whether the move has shown a new card yet. */
export const HAS_DECOY = 1;
export const HAS_OBSTACLE = 2;
export const HAS_LEARNT = 4;

/** The mover's expected lead after each thing that they may do next. */
export type Leads = Record<'twin' | 'take' | 'unseen' | 'decoy' | 'obstacle', number>;

export const NOT_ALLOWED = -Infinity;

/** New positions for one call of `think`: a few milliseconds. */
const SLICE = 1000;
/** Slices start small and grow, because code that has only just begun to run is several times slower. */
const FIRST_SLICE = 100;
const OUT_OF_TIME = Symbol();

/**
 * Best play for two seats that forget nothing, by dynamic programming over what is known.
 * Every allowed move shows a new card or removes some, so no position can come round again.
 * A move under way is passed as plain numbers, because objects would make the search several times slower.
 */
export class Solver {
  readonly solved: SolvedPositions;
  private allowance = Infinity;

  /** `points` go by the number of cards taken at once; `room` is as for SolvedPositions. */
  constructor(
    private readonly points: readonly number[],
    room: number,
  ) {
    this.solved = new SolvedPositions(room);
  }

  /** Solves a little more of what lies below a position. True once all of it is solved. */
  think(position: number): boolean {
    this.allowance = Math.min(SLICE, FIRST_SLICE + this.solved.size / 8);
    try {
      this.solve(position);
      return true;
    } catch (stop) {
      // What was solved is kept, so the next call finds its way back here in a few steps.
      if (stop === OUT_OF_TIME) return false;
      throw stop;
    } finally {
      this.allowance = Infinity;
    }
  }

  /** The expected lead, from here on, of the seat about to move. */
  lead(position: number): number {
    return this.solved.lead(this.solve(position));
  }

  /** For a position with no card open: the lead by the unit of the known card's kind, and under 0 for an unseen card. */
  firstLeads(position: number): Map<number, number> {
    const leads = new Map<number, number>();
    this.weighFirstCards(position, leads);
    return leads;
  }

  /** For a move under way: `open` alike cards of one group are face up, and count among its `known`. */
  laterLeads(position: number, left: number, known: number, open: number, unseen: number, flags: number): Leads {
    const leads = {} as Leads;
    const slot = this.solve(position);
    this.best(position, left, known, open, unseen, flags, this.solved.lead(slot), this.solved.afterMisses(slot), leads);
    return leads;
  }

  private solve(position: number): number {
    const slot = this.solved.slotOf(position);
    if (!position || !this.solved.isFree(slot)) return slot;
    if (this.allowance <= 0) throw OUT_OF_TIME;
    const [lead, afterMisses] = this.weighFirstCards(position);
    this.allowance--;
    return this.solved.add(position, lead, afterMisses);
  }

  private weighFirstCards(position: number, report?: Map<number, number>): [lead: number, afterMisses: number] {
    const kinds = kindsIn(position);
    let unseen = 0;
    let knownCards = 0;
    let obstacleFlag = 0;
    for (const { left, known, count } of kinds) {
      unseen += count * (left - known);
      if (left > 1) knownCards += count * known;
      else if (known) obstacleFlag = HAS_OBSTACLE;
    }

    let lead = unseen ? 0 : NOT_ALLOWED;
    let afterMisses = 0;
    for (const { left, known, count } of kinds) {
      if (known === left) continue;
      const cards = count * (left - known);
      const shown = afterShowing(position, left, known);
      const slot = this.solve(shown);
      const next = this.solved.lead(slot);
      const flags = HAS_LEARNT | obstacleFlag | (knownCards > known ? HAS_DECOY : 0);
      const goingOn =
        left > 1 ? this.best(shown, left, known + 1, 1, unseen - 1, flags, next, this.solved.afterMisses(slot)) : -next;
      afterMisses += cards * next;
      lead += (cards / unseen) * goingOn;
    }
    report?.set(0, lead);

    // A move from a known card has learnt nothing yet, so it never hands this very position on.
    for (const { left, known } of kinds) {
      if (!known) continue;
      const flags = obstacleFlag | (knownCards > known ? HAS_DECOY : 0);
      const fromKnown =
        left > 1 ? this.best(position, left, known, 1, unseen, flags, 0, afterMisses) : this.turnObstacle(position);
      report?.set(unitOf(left, known), fromKnown);
      lead = Math.max(lead, fromKnown);
    }
    return [lead, afterMisses];
  }

  /** The lead of a move under way. `lead` and `afterMisses` are those of `position`, were the turn to pass. */
  private best(
    position: number,
    left: number,
    known: number,
    open: number,
    unseen: number,
    flags: number,
    lead: number,
    afterMisses: number,
    report?: Leads,
  ): number {
    const goesOn = open < left;
    const twin =
      known > open ? this.best(position, left, known, open + 1, unseen, flags, lead, afterMisses) : NOT_ALLOWED;
    const take =
      open > 1
        ? this.points[open]! + this.lead(position - unitOf(left, known) + unitOf(left - open, known - open))
        : NOT_ALLOWED;
    // The no-stall rule: a miss on a known card is allowed only once the move has shown a new one.
    const decoy = goesOn && flags & HAS_DECOY && flags & HAS_LEARNT ? -lead : NOT_ALLOWED;
    const obstacle = goesOn && flags & HAS_OBSTACLE ? this.turnObstacle(position) : NOT_ALLOWED;

    let blind = goesOn && unseen ? -afterMisses / unseen : NOT_ALLOWED;
    if (known < left) {
      const shown = afterShowing(position, left, known);
      const slot = this.solve(shown);
      const next = this.solved.lead(slot);
      const nextMisses = this.solved.afterMisses(slot);
      const found = this.best(shown, left, known + 1, open + 1, unseen - 1, flags | HAS_LEARNT, next, nextMisses);
      // `afterMisses` counts the twins as misses too, so their share of it is given back.
      blind += ((left - known) * (found + next)) / unseen;
    }

    if (report) Object.assign(report, { twin, take, unseen: blind, decoy, obstacle });
    return Math.max(twin, take, blind, decoy, obstacle);
  }

  private turnObstacle(position: number): number {
    return -this.lead(position - unitOf(1, 1));
  }
}
