import type { VNode } from 'preact';
import type { Route } from '../route.ts';

/** A screen's module. `open` runs once the stored settings, players and saves are at hand. It gives nothing if it leads on. */
export interface ScreenModule {
  open(route: Route): VNode | Promise<VNode | undefined>;
}

/** By path: every screen but Home and those that a game brings. */
export const SCREENS = new Map<string, () => Promise<ScreenModule>>([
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
  ['get', () => import('../class/Get.tsx')],
  ['swap', () => import('../swap/Swap.tsx')],
  ['hand-in', () => import('../sending/HandInPage.tsx')],
  ['class', () => import('../class/Class.tsx')],
  ['print', () => import('../print/Print.tsx')],
  ['print/deck', () => import('../study/paper/DeckPaper.tsx')],
  ['study', () => import('../study/Study.tsx')],
]);
