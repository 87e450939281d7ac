/** A size is the side of a square card, or the highest number on a traditional one. */
export const GRIDS = ['3', '4', '5'];
export const NUMBER_SIZES = ['75', '90'];

/** The further choices. The first value of each is its default. */
export const OPTIONS = {
  win: ['line', 'full'],
  pace: ['manual', 'relaxed', 'normal', 'fast'],
  /** The side of an entry that is called. Its other side is on the cards. */
  call: ['first', 'second'],
} as const;

export type Options = { [Key in keyof typeof OPTIONS]: (typeof OPTIONS)[Key][number] };

export function optionsOf({ options }: { options?: Record<string, string> }): Options {
  return { win: OPTIONS.win[0], pace: OPTIONS.pace[0], call: OPTIONS.call[0], ...options };
}

export const hasNumbers = (size: string): boolean => NUMBER_SIZES.includes(size);

export function shapeOf(size: string): { columns: number; rows: number } {
  if (size === '90') return { columns: 9, rows: 3 };
  const side = size === '75' ? 5 : Number(size);
  return { columns: side, rows: side };
}

/** Twice a card's squares. Numbers come from no deck. */
export const countFaces = (size: string): number => (hasNumbers(size) ? 0 : 2 * Number(size) ** 2);

/** Enough to fill one card. */
export const leastFaces = (size: string): number => countFaces(size) / 2 - Number(size === '5');

/** How many groups there are to call. */
export function poolSize({ size, groups = countFaces(size) }: { size: string; groups?: number }): number {
  return hasNumbers(size) ? Number(size) : Math.min(Math.max(groups, leastFaces(size)), countFaces(size));
}

export const markedSide = (setup: { options?: Record<string, string> }): 0 | 1 =>
  optionsOf(setup).call === 'first' ? 1 : 0;
