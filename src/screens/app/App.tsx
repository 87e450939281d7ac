import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { useLoaded } from '../../ui/use-loaded.ts';
import { announce, announcement } from '../announce.ts';
import './app.css';
import { Mishap } from './Mishap.tsx';
import { screen } from './screen.tsx';

function Screen({ content }: { content: VNode }): VNode {
  const [failure] = useErrorBoundary((cause) => console.error(cause));
  useLayoutEffect(() => {
    // A new screen starts at its top, for the eye and for a screen reader.
    scrollTo(0, 0);
    document.querySelector<HTMLElement>('h1[tabindex]')?.focus({ preventScroll: true });
    return () => announce('');
  }, []);
  return failure ? <Mishap /> : content;
}

function LiveRegion(): VNode {
  const { words, count } = announcement.value;
  return (
    <div class="unseen" aria-live="polite">
      <p key={count}>{words}</p>
    </div>
  );
}

function Upkeep(): VNode | undefined {
  // The games are whole without it.
  const upkeep = useLoaded(() => import('./upkeep.ts').catch(() => undefined), []);
  useLayoutEffect(() => upkeep?.keepUp(), [upkeep]);
  return upkeep && <upkeep.Notices />;
}

export function App(): VNode {
  const shown = screen.value;
  return (
    <>
      {shown && <Upkeep />}
      {shown && <Screen key={`${shown.path}/${shown.content.key}`} content={shown.content} />}
      <LiveRegion />
    </>
  );
}
