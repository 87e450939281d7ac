import type { VNode } from 'preact';
import { language } from '../../language/language.ts';
import { dealOfTheDay } from '../../storage/days.ts';
import { currentPlayer } from '../../storage/players.ts';
import { outsideChanges } from '../../storage/writing.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { HomeView } from './HomeView.tsx';
import { offerOf } from './offer.ts';

export function Home({ unknownPath }: { unknownPath: string }): VNode {
  const player = currentPlayer();
  // Home is whole without what comes later.
  const later = useLoaded(() => import('./facts.tsx').catch(() => undefined), []);
  const facts = useLoaded(
    async () => later?.readFacts(player),
    [later, player?.id, outsideChanges.value, language.value],
  );
  return (
    <HomeView deal={dealOfTheDay} {...{ unknownPath, player, offerOf, facts }}>
      {later && <later.OnThisDevice />}
    </HomeView>
  );
}
