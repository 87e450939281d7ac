import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { update } from '../../device/offline.ts';
import { pageAt, tables } from '../../games/index.ts';
import { Home } from '../home/Home.tsx';
import { type Route, route, watchLocation } from '../route.ts';
import { Mishap } from './Mishap.tsx';
import { reloadIfSafe } from './reload.ts';
import type { ScreenModule } from './screens.ts';

async function load({ path }: Route): Promise<ScreenModule> {
  const game = tables.find((table) => path === table.path || path === `${table.path}/new`);
  if (game) {
    const [{ openGame }, kit] = await Promise.all([import('./open-game.tsx'), game.load()]);
    return { open: (route) => openGame(route, game, kit) };
  }
  const loadPage = pageAt(path);
  if (loadPage) {
    const [{ openGamePage }, page] = await Promise.all([import('./GamePage.tsx'), loadPage()]);
    return { open: (route) => openGamePage(route, page) };
  }
  const loadScreen = path ? (await import('./screens.ts')).SCREENS.get(path) : undefined;
  return loadScreen?.() ?? { open: () => <Home unknownPath={path} /> };
}

/** The screen on show. It stays until the next one is ready, so there is never a blank between two. */
export const screen = signal<{ content: VNode; path: string } | undefined>(undefined);

/** Resolves once there is a first screen. */
export function followRoute(isReady: Promise<void>): Promise<void> {
  watchLocation();
  route.subscribe(async (wanted) => {
    // This window's files are gone, and between two screens is the moment to fetch the new ones.
    if (update.peek() === 'applied' && !wanted.dealt && reloadIfSafe()) return;
    let content: VNode | undefined;
    try {
      const [module] = await Promise.all([load(wanted), isReady]);
      if (route.peek() !== wanted) return;
      content = await module.open(wanted);
    } catch (cause) {
      console.error(cause);
      content = <Mishap />;
    }
    if (content && route.peek() === wanted) screen.value = { content, path: wanted.path };
  });
  return new Promise((resolve) => screen.subscribe((shown) => shown && resolve()));
}
