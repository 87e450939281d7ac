import type { VNode } from 'preact';
import { games } from '../../games/index.ts';
import type { GamePage as Content, Dealt } from '../../games/kit.ts';
import { notes } from '../../storage/shelves.ts';
import { Page } from '../Page.tsx';
import type { Route } from '../route.ts';

/** A game's own page, with the one text that the device keeps for it. */
function GamePage({ route: { path, query }, page, dealt }: { route: Route; page: Content; dealt?: Dealt }): VNode {
  const id = `page/${path}`;
  return (
    <Page title={page.title()}>
      <page.Content kept={notes.get(id)?.value} keep={(value) => void notes.put({ id, value })} {...{ query, dealt }} />
    </Page>
  );
}

export async function openGamePage(route: Route, page: Content): Promise<VNode> {
  const game = games.find(({ path }) => route.path.startsWith(`${path}/`))!;
  const read = game.sideOnCards && (await (await import('./read-dealt.ts')).readDealt(game, route.query));
  if (!read || 'setup' in read) return <GamePage key={String(route.query)} route={route} page={page} dealt={read} />;
  return (
    <Page title={page.title()}>
      <p class="problem" role="alert">
        {read.problem}
      </p>
    </Page>
  );
}
