import { computed } from '@preact/signals';
import { games } from '../../games/index.ts';
import { currentPlayer } from '../../storage/players.ts';
import { setting } from '../../storage/settings.ts';
import { offerOf } from '../home/offer.ts';

/** The page's first frame is drawn before the database answers. This leaves `tools/early/` what it needs to be right. */
export function prepareNextStart(): void {
  const hint = computed(() =>
    JSON.stringify({
      language: setting('language'),
      theme: setting('theme'),
      hasPlayer: !!currentPlayer(),
      largeText: !!currentPlayer()?.largeText,
      offers: games.filter(offerOf).map(({ path }) => path),
    }),
  );
  hint.subscribe((text) => {
    try {
      localStorage.setItem('card-den/first-frame', text);
    } catch {
      // The next start does without a first frame.
    }
  });
}
