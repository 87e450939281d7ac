import type { Face } from '../pictures/pictures.ts';
import type { Speech } from './kit.ts';

/** By its recording if it has one, and else by the device's voice. */
export const speechOf = ({ name, lang, sound, listening, isUnnamed }: Face): Speech => ({
  speak: listening ? listening.words : isUnnamed ? undefined : name,
  lang,
  recording: sound,
});
