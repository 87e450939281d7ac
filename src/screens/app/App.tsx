import { render, type VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { afterPaint } from '../../ui/after-paint.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { announce, announcement } from '../announce.ts';
import './app.css';
import { Mishap } from './Mishap.tsx';
import { screen } from './screen.tsx';

/** Home as the build drew it, where the page shows that. */
const firstFrame = document.querySelector('main');

/** A new screen starts at its top, for the eye and for a screen reader. */
function goToTop(): void {
  scrollTo(0, 0);
  document.querySelector<HTMLElement>('h1[tabindex]')?.focus({ preventScroll: true });
}

function Screen({ content }: { content: VNode }): VNode {
  const [failure] = useErrorBoundary((cause) => console.error(cause));
  useLayoutEffect(() => {
    if (!firstFrame?.isConnected) goToTop();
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

/** Once the first screen is drawn, if the page is in view. The games are whole without it. */
async function loadUpkeep(): Promise<typeof import('./upkeep.ts') | undefined> {
  if (!document.hidden) await new Promise<void>(afterPaint);
  return import('./upkeep.ts').catch(() => undefined);
}

function Upkeep(): VNode | undefined {
  const upkeep = useLoaded(loadUpkeep, []);
  useLayoutEffect(() => upkeep?.keepUp(), [upkeep]);
  return upkeep && <upkeep.Notices />;
}

function App(): VNode {
  const { path, content } = screen.value!;
  return (
    <>
      <Upkeep />
      <Screen key={`${path}/${content.key}`} content={content} />
      <LiveRegion />
    </>
  );
}

/** Needs the first screen. Home takes over the first frame's elements, so a press or a focus on one holds. */
export function showApp(): void {
  if (screen.peek()!.path) firstFrame?.remove();
  render(<App />, document.body);
}
