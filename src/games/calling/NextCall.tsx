import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { useKeys } from '../../ui/keys.ts';
import { onTap } from '../../ui/taps.ts';
import { refuseHeldEnter } from './held-enter.ts';
import './next-call.css';

export const NEXT_KEY = 'n';

/** Never disabled: a keyboard would lose its place, and a screen reader would say so over every call. */
export function NextCall({ label, isReady, onPress }: { label: string; isReady: boolean; onPress(): void }): VNode {
  useKeys({ [NEXT_KEY]: onPress });
  return (
    <button
      type="button"
      class={isReady ? 'button next-call' : 'button next-call waiting'}
      data-repeats
      onKeyDown={refuseHeldEnter}
      {...onTap(onPress)}
    >
      {label}
      <Icon name="right" />
    </button>
  );
}
