import { type ReadonlySignal, signal } from '@preact/signals';

export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

export const isPortrait = mediaSignal('(orientation: portrait)');
export const wantsCalm = mediaSignal('(prefers-reduced-motion: reduce)');
