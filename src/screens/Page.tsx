import type { ComponentChildren, VNode } from 'preact';
import { RoundLink } from '../ui/Icon.tsx';
import './page.css';
import { t } from './texts/home.ts';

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
        <RoundLink icon="home" label={t.home} href="#/" />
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
