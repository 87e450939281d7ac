import { msg, t } from '@lingui/core/macro';
import camera from 'picture:camera';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type CameraTrouble, scan } from '../../device/camera.ts';
import { holdUpdates } from '../../device/offline.ts';
import { keepAwake } from '../../device/wake-lock.ts';
import { FrameReader, isFrame } from '../../sending/frames.ts';
import { Refusal } from '../../sending/refusal.ts';
import { wakeVoices } from '../voices.ts';
import { reasonText } from '../../commands/receive.ts';
import './scanner.css';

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
  useLayoutEffect(keepAwake, []);
  useLayoutEffect(() => {
    const onChange = (): void => void (document.hidden && onEnd());
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  }, []);
  return <video ref={video} class="viewfinder" muted playsInline aria-hidden="true" />;
}

interface ScannerProps {
  /** Gets the text of a still code, or all of a moving one, and says whether to go on scanning. */
  onCode(text: string): Promise<boolean>;
  onStart?(): void;
  /** Said of any trouble with the camera, where no link can be pasted instead. */
  troubleText?: string;
  /** Something else is the next step. */
  isQuiet?: boolean;
}

export function Scanner({ onCode, onStart, troubleText, isQuiet }: ScannerProps): VNode {
  const [isOn, setOn] = useState(false);
  const [problem, setProblem] = useState<string>();
  // It outlives the camera, so that a reading which was broken off goes on where it was.
  const [frames] = useState(() => new FrameReader());
  const [share, setShare] = useState(0);

  function turn(on: boolean, why?: string): void {
    setOn(on);
    setProblem(why);
  }

  function toggle(): void {
    wakeVoices();
    if (!isOn) onStart?.();
    turn(!isOn);
  }

  async function take(code: string): Promise<void> {
    try {
      const text = isFrame(code) ? await frames.take(code) : code;
      setShare(frames.share);
      if (text !== undefined && !(await onCode(text))) turn(false);
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      turn(false, reasonText(cause.reason));
    }
  }

  return (
    <>
      <button type="button" class={isOn || isQuiet ? 'button big' : 'button big honey'} onClick={toggle}>
        <img src={camera} alt="" />
        {isOn ? t`Stop the camera` : t`Scan a code`}
      </button>
      {isOn && <View onCode={take} onEnd={(why) => turn(false, why && (troubleText ?? t(TROUBLES[why])))} />}
      {isOn && share > 0 && (
        <label class="scan-progress">
          {t`Hold still while the code is read.`}
          <progress value={share} />
        </label>
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
