import type { VNode } from 'preact';
import type { GamePage as Content } from '../../games/kit.ts';
import { notes } from '../../storage/shelves.ts';
import { Page } from '../Page.tsx';
import { route } from '../route.ts';

/** A game's own page, with the one text that the device keeps for it. */
export function GamePage({ path, page }: { path: string; page: Content }): VNode {
  const id = `page/${path}`;
  return (
    <Page title={page.title()}>
      <page.Content
        query={route.peek().query}
        kept={notes.get(id)?.value}
        keep={(value) => void notes.put({ id, value })}
      />
    </Page>
  );
}
