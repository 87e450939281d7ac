import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { tables } from '../games/index.ts';
import { RoundButton, RoundLink } from '../ui/Icon.tsx';
import './page.css';
import { parseHash } from '../sending/hash.ts';
import { route } from './route.ts';

interface PageProps {
  title: string;
  class?: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** Home has its own button, and a game is continued from there. */
function hasWayBack(): boolean {
  const { path } = parseHash(route.value.from ?? '');
  return !!path && !tables.some((table) => table.path === path);
}

/** The frame of every screen but Home and the table. */
export function Page({ title, class: kind, tools, children }: PageProps): VNode {
  return (
    <main class={`page ${kind ?? ''}`}>
      <header>
        <RoundLink icon="home" label={t({ message: 'Home', comment: 'The first screen' })} href="#/" />
        {hasWayBack() && (
          <RoundButton
            icon="back"
            label={t({ message: 'Back', context: 'to the screen before' })}
            onClick={() => history.back()}
          />
        )}
        <h1 tabIndex={-1}>{title}</h1>
        {tools}
      </header>
      {children}
    </main>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="section panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
