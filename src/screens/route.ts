import { signal } from '@preact/signals';
import type { Save } from '../storage/formats.ts';

export interface Route {
  /** After `#/`, in lower case. */
  path: string;
  query: URLSearchParams;
  /** The saved game that this entry of the history shows, so that Back and a reload return to the same one. */
  slot?: string;
  /** A game that the set-up has just dealt. */
  dealt?: Save;
}

export function parseHash(hash: string): Route {
  const [, path = '', query] = /^#?\/*([^?]*)(?:\?(.*))?$/s.exec(hash)!;
  return { path: path.split('/').filter(Boolean).join('/').toLowerCase(), query: new URLSearchParams(query) };
}

export function linkTo(path: string, query: Record<string, string | undefined> = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  return `#/${path}${given.length ? `?${new URLSearchParams(given)}` : ''}`;
}

export const route = signal<Route>(parseHash(''));
let shownHash: string | undefined;

function readLocation(dealt?: Save): void {
  shownHash = location.hash;
  route.value = { ...parseHash(shownHash), slot: (history.state as { slot?: string } | null)?.slot, dealt };
}

export function watchLocation(): void {
  const onChange = (): void => {
    const slot = (history.state as { slot?: string } | null)?.slot;
    if (location.hash !== shownHash || (slot && slot !== route.peek().slot)) readLocation();
  };
  addEventListener('popstate', onChange);
  addEventListener('hashchange', onChange);
  readLocation();
}

/** Shows another screen in place of this one, so that Back skips this one. */
export function replaceRoute(hash: string, slot?: string, dealt?: Save): void {
  history.replaceState({ slot }, '', hash);
  readLocation(dealt);
}

/** Ties this entry of the history to the game that it opened. */
export function pinSlot(slot: string): void {
  history.replaceState({ slot }, '');
  route.peek().slot = slot;
}
