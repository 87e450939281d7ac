import { newId } from './ids.ts';

/** Changes that wait are copied to localStorage, which outlives the reload that iOS needs to mend a lost database. */

export interface Waiting {
  value?: unknown;
  changedAt: number;
  /** It follows from what is stored, so the next start works it out again. */
  isDerived?: boolean;
}

const PREFIX = 'card-den/waiting/';
/** This window's copy, and those of earlier ones that it has taken over. */
const names = [PREFIX + newId()];

export function keepChanges(waiting: ReadonlyMap<string, Waiting>): void {
  const changes = [...waiting].filter(([, { isDerived }]) => !isDerived);
  try {
    if (changes.length) localStorage.setItem(names[0]!, JSON.stringify(changes));
    for (const name of names.slice(changes.length && 1)) localStorage.removeItem(name);
  } catch {
    // They still wait in memory, and the notice offers a backup.
  }
}

export function takeKeptChanges(): [string, Waiting][] {
  try {
    const found = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    names.push(...found);
    const changes = found.flatMap((name) => JSON.parse(localStorage.getItem(name)!) as [string, Waiting][]);
    return changes.sort(([, a], [, b]) => a.changedAt - b.changedAt);
  } catch {
    return [];
  }
}
