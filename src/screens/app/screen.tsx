import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { update } from '../../device/offline.ts';
import { pageAt, tables } from '../../games/index.ts';
import { Home } from '../home/Home.tsx';
import { type Route, route, watchLocation } from '../route.ts';
import { Mishap } from './Mishap.tsx';
import { reloadIfSafe } from './reload.ts';

/** A screen's module. `open` runs once the stored settings, players and saves are at hand. It gives nothing if it leads on. */
export interface ScreenModule {
  open(route: Route): VNode | Promise<VNode | undefined>;
}

const SCREENS = new Map<string, () => Promise<ScreenModule>>([
  ['leaderboard', () => import('../results/leaderboard/Leaderboard.tsx')],
  ['daily', () => import('../results/daily/Daily.tsx')],
  ['daily/play', () => import('../results/daily/play-today.ts')],
  ['progress', () => import('../results/progress/Progress.tsx')],
  ['review', () => import('../results/ReviewScreen.tsx')],
  ['players', () => import('../players/Players.tsx')],
  ['settings', () => import('../settings/Settings.tsx')],
  ['decks', () => import('../decks/Decks.tsx')],
  ['album', () => import('../album/Album.tsx')],
  ['bin', () => import('../bin/Bin.tsx')],
  ['get', () => import('../sending/Get.tsx')],
  ['hand-in', () => import('../sending/HandInPage.tsx')],
  ['class', () => import('../class/Class.tsx')],
  ['print', () => import('../print/Print.tsx')],
  ['print/deck', () => import('../study/paper/DeckPaper.tsx')],
  ['study', () => import('../study/Study.tsx')],
]);

async function load({ path }: Route): Promise<ScreenModule> {
  const game = tables.find((table) => path === table.path || path === `${table.path}/new`);
  if (game) {
    const [{ openGame }, kit] = await Promise.all([import('../open-game.tsx'), game.load()]);
    return { open: (route) => openGame(route, game, kit) };
  }
  const loadPage = pageAt(path);
  if (loadPage) {
    const [{ openGamePage }, page] = await Promise.all([import('./GamePage.tsx'), loadPage()]);
    return { open: (route) => openGamePage(route, page) };
  }
  return SCREENS.get(path)?.() ?? { open: () => <Home unknownPath={path} /> };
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
