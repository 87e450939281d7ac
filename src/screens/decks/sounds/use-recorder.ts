import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { record, type Recording } from '../../../device/microphone.ts';
import { readSound } from '../../../device/sound-file.ts';
import { wakeSound } from '../../../device/sound.ts';
import { mediaFrom } from '../../../storage/media-bytes.ts';
import type { Media } from '../../../storage/media.ts';
import { setting } from '../../../storage/settings.ts';
import { sayLines, stopSaying } from '../../say.ts';
import { microphoneProblem, soundProblem } from '../../deck-parts/sound-problem.ts';

/** A sound is being recorded or read. Until it is there, no other begins and nothing is saved. */
export const isTakingSound = signal(false);

export interface Recorder {
  phase: 'idle' | 'asking' | 'recording' | 'reading';
  news: { problem?: string; note?: string };
  level(): number;
  start(): void;
  stop(): void;
  pick(file: File): void;
}

/** `onTake` gets each new sound, which is not stored yet. Leaving the screen drops what is under way. */
export function useRecorder(onTake: (take: Media) => void, about?: string): Recorder {
  const [phase, setPhase] = useState<Recorder['phase']>('idle');
  const [news, setNews] = useState<Recorder['news']>({});
  const now = useRef<{ onTake: typeof onTake; recording?: Recording; isBusy?: boolean; isGone?: boolean }>({
    onTake,
  }).current;
  now.onTake = onTake;

  function setBusy(isBusy: boolean): void {
    if (isBusy || now.isBusy) isTakingSound.value = now.isBusy = isBusy;
  }

  useLayoutEffect(
    () => () => {
      now.isGone = true;
      now.recording?.stop();
      setBusy(false);
      stopSaying();
    },
    [],
  );

  useLayoutEffect(() => (setNews({}), stopSaying()), [about]);

  async function read(file: Blob, name?: string): Promise<void> {
    setPhase('reading');
    const sound = await readSound(file);
    if ('refusal' in sound) return setNews({ problem: soundProblem(sound.refusal, name) });
    const take = await mediaFrom(sound.blob);
    if (now.isGone) return;
    if (sound.isCut) setNews({ note: t`Only the first ten seconds are kept.` });
    now.onTake(take);
    if (!setting('muted') && !document.hidden) void sayLines([{ recording: take.blob }]);
  }

  async function listen(): Promise<void> {
    setPhase('asking');
    now.recording = record(() => setPhase('recording'));
    const outcome = await now.recording.outcome;
    if (typeof outcome === 'string') setNews({ problem: microphoneProblem(outcome) });
    else if (outcome && !now.isGone) await read(outcome);
  }

  function take(work: () => Promise<void>): void {
    if (isTakingSound.peek()) return;
    stopSaying();
    wakeSound();
    setBusy(true);
    setNews({});
    void work().finally(() => (setBusy(false), setPhase('idle')));
  }

  return {
    phase,
    news,
    level: () => now.recording?.level() ?? 0,
    start: () => take(listen),
    stop: () => now.recording?.stop(),
    pick: (file) => take(() => read(file, file.name)),
  };
}
