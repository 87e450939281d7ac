export const TAKE = 'take';
export const RISK = 'risk';

/** Points, by the number of cards taken at once. */
export const POINTS: readonly number[] = [0, 0, 2, 5, 10];

export interface BearDeck {
  groupSizes: number[];
  /** The most moves plus points given up that still earn five, four, three and two stars. */
  starLimits: number[];
}

export const DECKS: Record<string, BearDeck> = {
  small: { groupSizes: [2, 2, 2, 3, 3, 4], starLimits: [15, 22, 30, 40] },
  full: { groupSizes: [2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4], starLimits: [33, 48, 66, 90] },
};
