import { polish, RATE, toWav } from './clip.ts';

/** A file is decoded whole, which takes some forty times its size. */
export const MOST_SOUND_MEGABYTES = 10;

export type SoundRefusal = 'tooLarge' | 'noSound' | 'silent';

export type ReadSound = { blob: Blob; isCut: boolean } | { refusal: SoundRefusal };

async function decode(file: Blob): Promise<Float32Array> {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await file.arrayBuffer());
  const mixed = new Float32Array(sound.length);
  for (let channel = 0; channel < sound.numberOfChannels; channel++)
    sound.getChannelData(channel).forEach((sample, at) => (mixed[at]! += sample / sound.numberOfChannels));
  return mixed;
}

/** From any sound that this browser reads to one that all of them play. */
export async function readSound(file: Blob): Promise<ReadSound> {
  if (file.size > MOST_SOUND_MEGABYTES * 1e6) return { refusal: 'tooLarge' };
  const samples = await decode(file).catch(() => undefined);
  if (!samples) return { refusal: 'noSound' };
  const clip = polish(samples);
  return clip ? { blob: toWav(clip.samples), isCut: clip.isCut } : { refusal: 'silent' };
}

const PLAYS_EVERYWHERE = ['audio/mpeg', 'audio/mp4', 'audio/wav'];

/** For a package's sounds, which are many: only one that some browser cannot play is converted, if that loses nothing. */
export async function portableSound(file: Blob): Promise<Blob> {
  if (PLAYS_EVERYWHERE.includes(file.type)) return file;
  const read = await readSound(file);
  return 'blob' in read && !read.isCut ? read.blob : file;
}
