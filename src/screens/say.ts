import { decodeRecording, playRecording, wakeSound } from '../device/sound.ts';
import { hasVoice, hush, speakNext, untilSpoken } from '../device/speech.ts';
import type { Side } from '../storage/formats.ts';
import { readMedia } from '../storage/media.ts';
import { setting } from '../storage/settings.ts';

/** The one way in which a side is heard: its recording or else the device's voice, and only one at a time. */

export interface Line {
  /** For the device's voice. With no `lang`, they are in the app's language. */
  words?: string;
  lang?: string;
  /** A media id, or a recording that is not stored. */
  recording?: string | Blob;
}

interface Listener {
  /** A recording begins, which lasts so many milliseconds. */
  onPlay?(length: number): void;
  /** A recording has been deleted, or this browser cannot read it. */
  onLost?(): void;
}

let saying = new AbortController();

export function stopSaying(): void {
  saying.abort();
  saying = new AbortController();
  hush();
}

/** Only when it is wanted, which takes less than a card's turn. So a table holds no sounds, and opens as fast. */
async function load(recording: string | Blob): Promise<AudioBuffer | undefined> {
  const file = typeof recording === 'string' ? (await readMedia([recording]).catch(() => []))[0]?.blob : recording;
  return file && decodeRecording(file);
}

/** One after another, cutting off what was being said. */
export async function sayLines(lines: readonly Line[], { onPlay, onLost }: Listener = {}): Promise<void> {
  stopSaying();
  const { signal } = saying;
  for (const { words, lang, recording } of lines) {
    if (recording) wakeSound();
    // Words alone wait for nothing: iOS speaks only within a tap.
    const [buffer] = recording ? await Promise.all([load(recording), untilSpoken()]) : [];
    if (signal.aborted) return;
    if (buffer) {
      onPlay?.(buffer.duration * 1000);
      await playRecording(buffer, signal);
      if (signal.aborted) return;
    } else {
      if (recording) onLost?.();
      if (words) speakNext(words, lang);
    }
  }
}

const lineOf = (side: Side): Line => ({
  words: 'text' in side ? side.text : undefined,
  lang: side.lang,
  recording: side.sound,
});

export const canSay = (side: Side): boolean =>
  !setting('muted') && (!!side.sound || (!!lineOf(side).words && hasVoice(side.lang)));

export function say(...sides: Side[]): void {
  void sayLines(sides.filter(canSay).map(lineOf));
}
