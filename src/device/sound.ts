/** A note: its pitch in hertz, when it starts and how long it rings, in seconds. */
type Note = [pitch: number, start: number, length: number];

// prettier-ignore
const TUNES = {
  flip: [[420, 0, 0.07]],
  match: [[659, 0.12, 0.2], [988, 0.21, 0.35]],
  miss: [[294, 0.2, 0.14], [247, 0.32, 0.22]],
  obstacle: [[196, 0.1, 0.16], [147, 0.22, 0.3]],
  call: [[784, 0, 0.25]],
  claim: [[587, 0, 0.14], [880, 0.08, 0.3]],
  win: [[523, 0, 0.25], [659, 0.12, 0.25], [784, 0.24, 0.25], [1047, 0.36, 0.7], [659, 0.36, 0.7]],
} satisfies Record<string, Note[]>;

const LOUDNESS = 0.12;

let context: AudioContext | undefined;
let wasStuck = false;

/** Call within a tap: audio starts only then. iOS can leave a context stuck after a screen lock, so that is replaced. */
export function wakeSound(): void {
  if (context?.state === 'running') return void (wasStuck = false);
  try {
    if (wasStuck) void context?.close().catch(() => {});
    if (wasStuck || !context) context = new AudioContext();
    wasStuck = (context.state as string) === 'interrupted';
    context.resume().catch(() => {});
  } catch {
    // Every sound has a visible twin, so a device without audio loses nothing.
  }
}

/** A running context keeps the audio hardware awake. */
export function restSound(): void {
  context?.suspend().catch(() => {});
}

export function playSound(name: keyof typeof TUNES): void {
  // Notes queued in a context that is not running would all sound at once when it wakes.
  if (context?.state !== 'running') return;
  for (const [pitch, start, length] of TUNES[name]) {
    const at = context.currentTime + start;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency: pitch });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(LOUDNESS, at + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(context.destination);
    tone.onended = () => volume.disconnect();
    tone.start(at);
    tone.stop(at + length);
  }
}

/** Nothing if this browser cannot read it. */
export async function decodeRecording(file: Blob): Promise<AudioBuffer | undefined> {
  try {
    // Before the first tap there is no context, and so no rate to meet.
    return await (context ?? new OfflineAudioContext(1, 1, 48_000)).decodeAudioData(await file.arrayBuffer());
  } catch {
    return undefined;
  }
}

/** Resolves once it has ended or been stopped. In a context that is still waking, it starts when that has. */
export function playRecording(buffer: AudioBuffer, stopped: AbortSignal): Promise<void> {
  if (!context || stopped.aborted) return Promise.resolve();
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  return new Promise((resolve) => {
    source.onended = () => resolve();
    stopped.addEventListener('abort', () => (source.stop(), resolve()));
  });
}
