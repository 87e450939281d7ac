/** A recording as plain samples: one channel at `RATE`, from -1 to 1. */

/** Enough for speech, at 32 KB a second. */
export const RATE = 16_000;
export const MOST_SECONDS = 10;

/** Loudness is measured over 20 ms. */
const WINDOW = RATE / 50;
/** Kept around the sound, so that soft first and last consonants stay. */
const [LEAD, TAIL] = [0.08 * RATE, 0.15 * RATE];
const FADE = 0.005 * RATE;

/** Levels are root mean squares. Below the first there is nothing, and below the second a steady sound is a room's. */
const [SILENCE, HUM] = [0.002, 0.01];
const TARGET = 0.12;
const HIGHEST_PEAK = 0.97;

export const levelOf = (samples: Float32Array): number =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / (samples.length || 1));

function levelsOf(samples: Float32Array): number[] {
  const length = Math.ceil(samples.length / WINDOW);
  return Array.from({ length }, (_, at) => levelOf(samples.subarray(at * WINDOW, (at + 1) * WINDOW)));
}

/** The level from which a window is part of the sound. Nothing if there is no sound. */
function thresholdOf(levels: number[]): number | undefined {
  const sorted = levels.toSorted((one, other) => one - other);
  const [loudest = 0, aboveRoom] = [sorted.at(-1), 2.5 * sorted[Math.floor(sorted.length / 10)]!];
  if (loudest < SILENCE || (loudest < HUM && loudest < aboveRoom)) return undefined;
  return Math.min(Math.max(loudest / 25, aboveRoom), loudest / 4);
}

export interface Clip {
  samples: Float32Array;
  /** It went on for more than `MOST_SECONDS`. */
  isCut: boolean;
}

/** Without the silence at its ends, and as loud as any other. Nothing if it is all silence. */
export function polish(raw: Float32Array): Clip | undefined {
  const levels = levelsOf(raw);
  const threshold = thresholdOf(levels);
  if (threshold === undefined) return undefined;
  const isSound = (level: number): boolean => level >= threshold;
  const [first, last] = [levels.findIndex(isSound), levels.findLastIndex(isSound)];
  const start = Math.max(0, first * WINDOW - LEAD);
  const limit = start + MOST_SECONDS * RATE;
  const kept = raw.subarray(start, Math.min((last + 1) * WINDOW + TAIL, limit));

  const level = levelOf(Float32Array.from(levels.slice(first, limit / WINDOW).filter(isSound)));
  const peak = kept.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(TARGET / level, HIGHEST_PEAK / peak);
  // An end that is cut off would click.
  const samples = kept.map((sample, at) => sample * gain * Math.min(1, at / FADE, (kept.length - 1 - at) / FADE));
  return { samples, isCut: last * WINDOW >= limit };
}

const HEADER = 44;

/** As 16-bit WAV, the one format that every browser plays. */
export function toWav(samples: Float32Array): Blob {
  const file = new DataView(new ArrayBuffer(HEADER + 2 * samples.length));
  const marks = { 0: 'RIFF', 8: 'WAVEfmt ', 36: 'data' };
  const longs = { 4: file.byteLength - 8, 16: 16, 24: RATE, 28: 2 * RATE, 40: 2 * samples.length };
  // Plain samples, one channel, two bytes a frame, 16 bits.
  const shorts = { 20: 1, 22: 1, 32: 2, 34: 16 };
  for (const [at, mark] of Object.entries(marks)) new Uint8Array(file.buffer).set(new TextEncoder().encode(mark), +at);
  for (const [at, value] of Object.entries(longs)) file.setUint32(+at, value, true);
  for (const [at, value] of Object.entries(shorts)) file.setUint16(+at, value, true);
  samples.forEach((sample, at) => file.setInt16(HEADER + 2 * at, Math.round(sample * 0x7fff), true));
  return new Blob([file.buffer], { type: 'audio/wav' });
}
