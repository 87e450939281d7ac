import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MOST_SECONDS } from '../../../device/clip.ts';
import type { Media } from '../../../storage/media.ts';
import { Icon, RoundButton } from '../../../ui/Icon.tsx';
import { guard } from '../../lock/guard.tsx';
import { sayLines } from '../../say.ts';
import { FileButton } from '../../parts/FileButton.tsx';
import { MicrophoneIcon } from './MicrophoneIcon.tsx';
import './sounds.css';
import { isTakingSound, type Recorder, useRecorder } from './use-recorder.ts';

/** How loud it is, over a line that shows the time going by. */
function Meter({ level }: Pick<Recorder, 'level'>): VNode {
  const meter = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const since = performance.now();
    let shown = 0;
    let frame = requestAnimationFrame(function draw() {
      // It falls slowly, or it would flicker.
      shown = Math.max(level(), shown * 0.9);
      meter.current!.style.setProperty('--level', shown.toFixed(3));
      meter.current!.style.setProperty('--spent', ((performance.now() - since) / 1000 / MOST_SECONDS).toFixed(3));
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return <div ref={meter} class="sound-meter" aria-hidden="true" />;
}

export const recordText = (): string => t({ message: 'Record', comment: 'A button: record a sound' });

interface SoundFieldProps {
  /** Names the side, where one field serves one after another. */
  about?: string;
  /** A media id, or a sound that is not stored yet. */
  sound?: string | Blob;
  /** Record has been pressed already. */
  startsAtOnce?: boolean;
  /** Whether Record is what the screen asks for. */
  leads?: boolean;
  /** With nothing, the side is to have no sound. */
  onChange(take?: Media): void;
}

/** A side's sound: recording one, picking a file, listening and removing. */
export function SoundField({ about, sound, startsAtOnce, leads, onChange }: SoundFieldProps): VNode {
  const { phase, news, level, start, stop, pick } = useRecorder(onChange, about);
  const main = useRef<HTMLButtonElement>(null);
  const isOn = phase === 'recording';
  const begin = (): void => guard(start);
  useLayoutEffect(() => void (startsAtOnce && begin()), []);

  // The next card is ready for its recording.
  useLayoutEffect(() => void (about && main.current!.focus()), [about]);

  function remove(): void {
    onChange();
    main.current!.focus();
  }

  return (
    <div class="sound-field">
      <div class="buttons">
        <button
          ref={main}
          type="button"
          class={isOn ? 'button recording' : leads ? 'button honey' : 'button'}
          autofocus={leads || startsAtOnce}
          aria-busy={phase === 'asking' || phase === 'reading'}
          disabled={phase === 'idle' && isTakingSound.value}
          onClick={phase === 'idle' ? begin : stop}
        >
          {isOn ? <i class="stop-mark" /> : <MicrophoneIcon />}
          {isOn ? t`Stop` : recordText()}
        </button>
        {isOn ? (
          <Meter level={level} />
        ) : (
          <fieldset class="buttons" disabled={isTakingSound.value}>
            <FileButton accept="audio/*,.m4a,.mp3,.wav,.ogg,.opus" onPick={([file]) => pick(file!)}>
              {t`Sound file`}
            </FileButton>
          </fieldset>
        )}
      </div>
      {sound && (
        <fieldset class="buttons" disabled={isTakingSound.value}>
          <button type="button" class="button" onClick={() => void sayLines([{ recording: sound }])}>
            <Icon name="sound" />
            {t`Listen`}
          </button>
          <RoundButton icon="bin" label={t`Take the sound off`} onClick={remove} />
        </fieldset>
      )}
      {news.problem && (
        <p class="problem" role="alert">
          {news.problem}
        </p>
      )}
      {news.note && (
        <p class="soft" role="status">
          {news.note}
        </p>
      )}
    </div>
  );
}
