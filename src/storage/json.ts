/** The same text for the same value, in whatever order an editor left its keys. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export const isSame = (one: unknown, other: unknown): boolean => one === other || sortedJson(one) === sortedJson(other);
