import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { announce, announcement } from '../announce.ts';
import './app.css';
import { Mishap } from './Mishap.tsx';
import { Notices } from './Notices.tsx';
import { screen } from './screen.tsx';
import { settleIn } from './upkeep.ts';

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

export function App(): VNode {
  const shown = screen.value;
  useLayoutEffect(() => shown && settleIn(), [!shown]);
  return (
    <>
      <Notices />
      {shown && <Screen key={`${shown.path}/${shown.content.key}`} content={shown.content} />}
      <LiveRegion />
    </>
  );
}
