export interface PairsSize {
  columns: number;
  rows: number;
  /** The most moves that still earn five, four, three and two stars. */
  starLimits: number[];
}

/** By the number of pairs. */
export const SIZES: Record<string, PairsSize> = {
  3: { columns: 3, rows: 2, starLimits: [5, 7, 10, 14] },
  6: { columns: 4, rows: 3, starLimits: [11, 14, 19, 26] },
  8: { columns: 4, rows: 4, starLimits: [15, 20, 26, 34] },
  12: { columns: 6, rows: 4, starLimits: [23, 32, 46, 66] },
  18: { columns: 6, rows: 6, starLimits: [35, 54, 84, 130] },
};
