import { signal } from '@preact/signals';
import { type Address, parseHash } from '../sending/hash.ts';
import type { Save } from '../storage/formats.ts';

/** What an entry of the history holds besides its link, so that Back and a reload return to the same thing. */
export interface Kept {
  /** The saved game that it shows. */
  slot?: string;
  /** That game's save once it is over: leaving the table frees the slot. */
  ended?: unknown;
  /** The choices made in a set-up. */
  draft?: unknown;
}

export interface Route extends Address, Kept {
  /** The link of the screen that this one was opened from. Empty if the app was opened on it. */
  from?: string;
  /** A game that has just been dealt. */
  dealt?: Save;
}

export function linkTo(path: string, query: Record<string, string | undefined> = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  return `#/${path}${given.length ? `?${new URLSearchParams(given)}` : ''}`;
}

export const route = signal<Route>(parseHash(''));
let shownHash: string | undefined;

function remember(state: object): void {
  try {
    history.replaceState(state, '');
  } catch {
    // Safari refuses more than a hundred of these in ten seconds, which a held key can reach.
  }
}

function readLocation(dealt?: Save): void {
  // Only a new entry of the history has none yet.
  if (history.state?.from === undefined) remember({ ...history.state, from: shownHash ?? '' });
  shownHash = location.hash;
  route.value = { ...(history.state as Kept | null), ...parseHash(shownHash), dealt };
}

export function watchLocation(): void {
  const onChange = (): void => {
    const slot = (history.state as Kept | null)?.slot;
    if (location.hash !== shownHash || (slot && slot !== route.peek().slot)) readLocation();
  };
  addEventListener('popstate', onChange);
  addEventListener('hashchange', onChange);
  readLocation();
}

/** Shows another screen, from which Back returns to this one. */
export function pushRoute(hash: string, kept?: Kept, dealt?: Save): void {
  history.pushState(kept, '', hash);
  readLocation(dealt);
}

/** Shows another screen in place of this one, so that Back skips this one. */
export function replaceRoute(hash: string, kept?: Kept, dealt?: Save): void {
  history.replaceState({ ...kept, from: route.peek().from }, '', hash);
  readLocation(dealt);
}

/** Keeps this with the route's entry of the history, unless that has been left. */
export function keep(owner: Route, kept: Kept): void {
  if (owner !== route.peek()) return;
  Object.assign(owner, kept);
  remember({ ...kept, from: owner.from });
}

/** Leaves a screen whose work is done: back if it was opened from there, so that Back will not lead into it again. */
export function returnTo(hash: string): void {
  if (route.peek().from === hash) history.back();
  else replaceRoute(hash);
}
