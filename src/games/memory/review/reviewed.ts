import type { ReviewProps } from '../../kit.ts';
import type { Prices } from '../coach/prices.ts';
import type { MarkedMove } from '../recall.ts';
import type { Table } from '../table.ts';

/** What every part of the review is given. */
export interface Reviewed extends ReviewProps<Table> {
  moves: MarkedMove[];
  /** Absent while the coach thinks, and where it has nothing to say. */
  prices?: Prices;
  /** The move on show. */
  index: number;
  show(index: number): void;
}
