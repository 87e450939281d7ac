/** How long a call stays open. Null: until somebody taps Next quark. */
export const CALL_TIMES: Readonly<Record<string, number | null>> = {
  relaxed: 6000,
  normal: 4000,
  fast: 2500,
  manual: null,
};

export function callTimeOf(pace: string): number | null {
  return CALL_TIMES[pace] ?? null;
}

/** Before the first call, and after one that nobody claimed. */
export const GAP = 800;

/** The table's actions. They are stored in saves. */
export const CALL = 'call';
export const CLOSE = 'close';
export const NEXT = 'next';
/** Opens an interrupted call anew. Older saves lack it, so the rules let a call run out without it. */
export const AGAIN = 'again';
