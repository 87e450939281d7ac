import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { letterKeys, showsKeys, useKeys } from '../../ui/keys.ts';
import { refuseHeldEnter } from '../calling/held-enter.ts';

/** By seat. They lie apart, so that hands do not meet, and clear of the screen's own keys. */
export const SEAT_KEYS = ['q', 'l', 'c', 'u', 'r', 'm'];

interface BuzzerProps {
  seat: number;
  player: string;
  /** `glow`: a helped seat can use the call. `shut`: out of this call, or another seat has won. */
  mood: 'ready' | 'glow' | 'shut' | 'bingo';
  onPress(): void;
}

/** A class would wait for a render, and `:active` follows only one finger. */
function showDown({ currentTarget, type }: PointerEvent): void {
  (currentTarget as Element).toggleAttribute('data-down', type === 'pointerdown');
}

/** Acts as a finger lands, because browsers send no `click` while two are down. */
export function Buzzer({ seat, player, mood, onPress }: BuzzerProps): VNode {
  const key = SEAT_KEYS[seat]!;
  useKeys({ [key]: onPress });
  const wasTouched = useRef(false);
  const shout = mood === 'bingo' ? t`Baryon Bingo!` : t`Bary!`;
  return (
    <button
      type="button"
      dir="auto"
      data-repeats
      class={`buzzer ${mood}`}
      aria-label={t`${shout} ${player}`}
      aria-keyshortcuts={letterKeys.value ? key : undefined}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        wasTouched.current = true;
        showDown(event);
        onPress();
      }}
      onPointerUp={showDown}
      onPointerCancel={showDown}
      onPointerLeave={showDown}
      onClick={({ detail }) => {
        // A finger's own click may come a whole call later. Keyboards and screen readers send nothing else.
        if (detail === 0 || !wasTouched.current) onPress();
        wasTouched.current = false;
      }}
      onKeyDown={refuseHeldEnter}
    >
      {shout}
      {showsKeys.value && <kbd aria-hidden="true" data-key={key.toUpperCase()} />}
    </button>
  );
}
