import { msg, t } from '@lingui/core/macro';
import camera from 'picture:camera';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type CameraTrouble, scan } from '../../device/camera.ts';
import { holdUpdates } from '../../device/offline.ts';
import { wakeVoices } from '../voices.ts';

const TROUBLES = {
  refused: msg`Card Den is not allowed to use the camera. Paste the link or open a file instead.`,
  missing: msg`No camera can be used here. Paste the link or open a file instead.`,
  busy: msg`The camera is busy or has stopped. Try again, paste the link or open a file.`,
} satisfies Record<CameraTrouble, unknown>;

interface ViewProps {
  onCode(text: string): Promise<void>;
  onEnd(trouble?: CameraTrouble): void;
}

/** The camera is on for as long as this is rendered and in sight. */
function View({ onCode, onEnd }: ViewProps): VNode {
  const video = useRef<HTMLVideoElement>(null);
  useLayoutEffect(() => scan(video.current!, { onCode, onTrouble: onEnd }), []);
  useLayoutEffect(holdUpdates, []);
  useLayoutEffect(() => {
    const onChange = (): void => void (document.hidden && onEnd());
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  }, []);
  return <video ref={video} class="viewfinder" muted playsInline aria-hidden="true" />;
}

/** `onCode` says whether to go on scanning. */
export function Scanner({ onCode }: { onCode(text: string): Promise<boolean> }): VNode {
  const [isOn, setOn] = useState(false);
  const [trouble, setTrouble] = useState<CameraTrouble>();

  function turn(on: boolean, why?: CameraTrouble): void {
    setOn(on);
    setTrouble(why);
  }

  function toggle(): void {
    wakeVoices();
    turn(!isOn);
  }

  async function take(text: string): Promise<void> {
    if (!(await onCode(text))) turn(false);
  }

  return (
    <>
      <button type="button" class={isOn ? 'button big' : 'button big honey'} onClick={toggle}>
        <img src={camera} alt="" />
        {isOn ? t`Stop the camera` : t`Scan a code`}
      </button>
      {isOn && <View onCode={take} onEnd={(why) => turn(false, why)} />}
      {trouble && (
        <p class="problem" role="alert">
          {t(TROUBLES[trouble])}
        </p>
      )}
    </>
  );
}
