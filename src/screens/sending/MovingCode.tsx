import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { holdUpdates } from '../../device/offline.ts';
import { keepAwake } from '../../device/wake-lock.ts';
import { type Film, FRAMES_A_SECOND } from '../../sending/frames.ts';
import { QrCode } from '../../ui/qr/QrCode.tsx';
import './moving-code.css';

export const flickerText = (): string => t`The code flickers. Look away if that troubles you.`;

interface MovingCodeProps {
  film: Film;
  /** Somebody has been warned and has asked for it. Otherwise it waits, on a device that wants less motion. */
  isAskedFor?: boolean;
}

/** A QR code that shows one frame after another, and can be stopped. */
export function MovingCode({ film, isAskedFor }: MovingCodeProps): VNode {
  const [isMoving, setMoving] = useState(() => isAskedFor || !matchMedia('(prefers-reduced-motion)').matches);
  const [number, setNumber] = useState(0);
  useLayoutEffect(holdUpdates, []);
  useLayoutEffect(keepAwake, []);
  useLayoutEffect(() => {
    if (!isMoving) return;
    const timer = setInterval(() => setNumber((shown) => shown + 1), 1000 / FRAMES_A_SECOND);
    return () => clearInterval(timer);
  }, [isMoving]);
  return (
    <div class={isMoving ? 'moving-code' : 'moving-code stopped'}>
      <QrCode text={film.frame(number)} />
      <button type="button" class={isMoving ? 'button' : 'button honey'} onClick={() => setMoving(!isMoving)}>
        {isMoving ? t`Pause` : t`Show a code`}
      </button>
    </div>
  );
}
