import { levelOf, MOST_SECONDS } from './clip.ts';

export type MicrophoneTrouble = 'refused' | 'missing' | 'busy';

const TROUBLES: Record<string, MicrophoneTrouble> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotReadableError: 'busy',
  AbortError: 'busy',
};

/** The filters for telephone calls swallow singing, and the first syllable after a silence. */
const WANTED = { audio: { echoCancellation: false, noiseSuppression: false, autoGainControl: false } };

export interface Recording {
  /** What was recorded, in the browser's own format. Nothing if it was stopped before it began. */
  outcome: Promise<Blob | MicrophoneTrouble | undefined>;
  /** How loud it is just now, from 0 to 1. */
  level(): number;
  stop(): void;
}

/** Call within a tap. The microphone goes off at `stop`, after `MOST_SECONDS`, and when the page is hidden. */
export function record(onStart: () => void): Recording {
  const ending = new AbortController();
  const { signal } = ending;
  const stop = (): void => ending.abort();
  const atEnd = (work: () => void): void => (signal.aborted ? work() : signal.addEventListener('abort', work));
  document.addEventListener('visibilitychange', () => document.hidden && stop(), { signal });
  let meter: AnalyserNode | undefined;

  async function run(): Promise<Blob | undefined> {
    const context = new AudioContext();
    atEnd(() => void context.close().catch(() => {}));
    // Over plain http there is no `mediaDevices`, which counts as no microphone.
    const stream = await navigator.mediaDevices.getUserMedia(WANTED);
    const release = (): void => stream.getTracks().forEach((track) => track.stop());
    if (signal.aborted) return void release();
    atEnd(release);

    // It stops by itself once its tracks have, as when the microphone is unplugged.
    const recorder = new MediaRecorder(stream);
    const parts: Blob[] = [];
    recorder.ondataavailable = ({ data }) => parts.push(data);
    recorder.start();
    atEnd(() => recorder.state === 'inactive' || recorder.stop());
    const timeUp = setTimeout(stop, MOST_SECONDS * 1000);
    atEnd(() => clearTimeout(timeUp));
    meter = new AnalyserNode(context);
    context.createMediaStreamSource(stream).connect(meter);
    onStart();
    await new Promise((resolve) => (recorder.onstop = resolve));
    return new Blob(parts, { type: parts[0]?.type });
  }

  function level(): number {
    const samples = new Float32Array(meter?.fftSize ?? 0);
    meter?.getFloatTimeDomainData(samples);
    // From -55 to -10 decibels.
    return Math.min(Math.max((20 * Math.log10(levelOf(samples)) + 55) / 45, 0), 1);
  }

  const recorded = run().catch(({ name }: Error) => TROUBLES[name] ?? 'missing');
  // The browser's question about the microphone may stay unanswered for ever.
  const givenUp = new Promise<undefined>((resolve) => atEnd(() => meter || resolve(undefined)));
  return { outcome: Promise.race([recorded, givenUp]).finally(stop), level, stop };
}
