import type { VNode } from 'preact';
import { currentPlayer } from '../../storage/players.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useStored } from '../use-stored.ts';
import { HomeView } from './HomeView.tsx';
import { offerOf } from './offer.ts';

export function Home({ unknownPath }: { unknownPath: string }): VNode {
  const player = currentPlayer();
  // Home is whole without what comes later.
  const later = useLoaded(() => import('./facts.tsx').catch(() => undefined), []);
  const facts = useStored(async () => later?.readFacts(player), [later, player?.id]);
  return <HomeView {...{ unknownPath, player, offerOf, facts }}>{later && <later.OnThisDevice />}</HomeView>;
}
