import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { RoundLink } from '../ui/Icon.tsx';
import './page.css';

interface PageProps {
  title: string;
  class?: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen but Home and the table. */
export function Page({ title, class: kind, tools, children }: PageProps): VNode {
  return (
    <main class={`page ${kind ?? ''}`}>
      <header>
        <RoundLink icon="home" label={t({ message: 'Home', comment: 'The first screen' })} href="#/" />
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
